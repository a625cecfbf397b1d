import { FigureBand } from "../parts/figure-band.tsx";
import { SectionHeading } from "../parts/sections.tsx";
import { useFacts } from "../parts/statements.tsx";

export function WhyExercises() {
  const facts = useFacts(["faster_response", "less_damage", "exercise_length"]);
  return (
    <FigureBand facts={facts}>
      <SectionHeading kicker="Why tabletop exercises" title="A crisis is a bad time for a first attempt">
        A written plan assumes that people will find it, agree on what it means, and reach each other on a Sunday. An
        exercise shows whether they would, while there is still time to put it right.
      </SectionHeading>
    </FigureBand>
  );
}
