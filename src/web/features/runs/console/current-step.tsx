import { useEffect } from "react";
import { isHeld } from "../../../../engines/run/course.ts";
import { type ExerciseRole, ROLE_NAMES } from "../../../../model/exercise-role.ts";
import type { Step } from "../../../../model/exercise-step.ts";
import { seatedIn } from "../../../../model/run/shown-step.ts";
import { whenAndHow } from "../../../../model/step-wording.ts";
import { listWords } from "../../../../model/text.ts";
import { Tag } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { SelectField } from "../../../ui/field.tsx";
import { labelOf } from "../../../ui/format.ts";
import { Paragraphs } from "../../../ui/paragraphs.tsx";
import { StepDetails } from "../../exercises/step-details.tsx";
import { Decision } from "./decision.tsx";
import { useConsole } from "./use-console.ts";

export function CurrentStep({ step }: { step: Step }) {
  const { run, view } = useConsole();
  // A colleague who is typing a note is left where they are.
  useEffect(() => {
    if (!document.activeElement?.matches("textarea")) window.scrollTo(0, 0);
  }, []);
  const { exercise, client_id } = run;
  const { inject } = step;
  const participants = seatedIn(view.people, exercise.participants);

  return (
    <section aria-label="Current step" className="card grid gap-3 p-4 sm:p-5">
      <header>
        <div className="flex flex-wrap items-center gap-x-3">
          <h2 className="text-2xl">{step.title}</h2>
          {step.type === "simulation" ? (
            <Tag>Act it out</Tag>
          ) : (
            step.phase !== "break" && <Tag>{labelOf(step.type)}</Tag>
          )}
        </div>
        <p className="text-muted">{whenAndHow(exercise.steps, step, participants).join(" · ")}</p>
      </header>
      {inject?.to && isHeld(view, step) && <Held step={step} role={inject.to} />}
      <div className="grid gap-2 font-serif text-base">
        {view.trail.length === 1 && exercise.scenario && <Paragraphs text={exercise.scenario} />}
        {inject?.subject && <p className="font-semibold">{inject.subject}</p>}
        <Paragraphs text={step.description} />
      </div>
      <StepDetails step={step} content={{ ...exercise, client_id, participants }} linksOpenApart>
        {step.options.length > 0 && <Decision step={step} />}
      </StepDetails>
    </section>
  );
}

function Held({ step, role }: { step: Step; role: ExerciseRole }) {
  const { view, send } = useConsole();
  const phones = view.people.filter(({ has_phone }) => has_phone);
  const holders = phones.filter(({ roles }) => roles.includes(role));
  function giveTo(id: string): void {
    const person = phones.find((each) => each.id === id);
    if (person) send({ type: "confirm_roles", person_id: id, roles: [...person.roles, role] });
  }

  return (
    <div className="flex flex-wrap items-end justify-between gap-3 rounded-md bg-medium-wash p-3">
      <p className="min-w-0 flex-1 basis-56 self-center">
        <span className="font-medium">For {ROLE_NAMES[role]} alone. </span>
        {holders.length > 0
          ? `Only ${listWords(holders.map(({ name }) => name))} can see it. Let them tell the room.`
          : "No phone has it. Take that person aside and read it to them."}{" "}
      </p>
      {holders.length === 0 && phones.length > 0 && (
        <SelectField
          label={`Who holds ${ROLE_NAMES[role]}?`}
          options={[{ value: "", label: "Send it to…" }, ...phones.map(({ id, name }) => ({ value: id, label: name }))]}
          value=""
          onChange={({ target }) => giveTo(target.value)}
        />
      )}
      <Button writes onClick={() => send({ type: "share", step_id: step.id })}>
        Show It to Everyone
      </Button>
    </div>
  );
}
