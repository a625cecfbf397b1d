import { SectionHeading } from "../parts/sections.tsx";
import { KeyFigures, useFacts } from "../parts/statements.tsx";

export function WhyExercises() {
  const facts = useFacts(["faster_response", "less_damage", "exercise_length"]);
  return (
    <section className="on-ink">
      <div className="frame band grid gap-12 md:gap-16">
        <SectionHeading kicker="Why tabletop exercises" title="A crisis is a bad time for a first attempt">
          A written plan assumes that people will find it, agree on what it means, and reach each other on a Sunday. An
          exercise shows whether they would, while there is still time to put it right.
        </SectionHeading>
        {facts.length > 0 && <KeyFigures facts={facts} />}
      </div>
    </section>
  );
}
