import clsx from "clsx";
import { chosenAt } from "../../../../engines/run/course.ts";
import type { Step } from "../../../../model/exercise-step.ts";
import { LIMITS } from "../../../../model/limits.ts";
import { lettered, plural } from "../../../../model/text.ts";
import { Input, Writes } from "../../../ui/read-only.tsx";
import { confidenceOf } from "../wording.ts";
import { LiveField } from "./live-field.tsx";
import { LiveText } from "./live-text.tsx";
import { useConsole } from "./use-console.ts";

/** The decisions of a finished run. Those of one that was held on paper are typed in here. */
export function RecordedDecisions({ divided = [] }: { divided?: string[] }) {
  const { view, send, stepWith } = useConsole();
  const decisions = [...new Set(view.trail)]
    .flatMap((id) => stepWith(id) ?? [])
    .filter(({ options }) => options.length > 0);
  return (
    <ol aria-label="Decisions" className="divide-y empty:hidden">
      {decisions.map((step) => (
        <li key={step.id} className="grid gap-1.5 px-4 py-3 sm:px-5">
          <h3 className="font-semibold">{step.title}</h3>
          {view.paper ? <TypedIn step={step} /> : <AsRecorded step={step} />}
          {divided.includes(step.id) && <p className="font-medium text-high">The room was divided.</p>}
          <LiveText
            label={`Why the room decided so at ${step.title}`}
            placeholder="Why the room decided so"
            value={view.decisions[step.id]?.reason ?? ""}
            onSave={(reason) => send({ type: "decide", step_id: step.id, reason })}
          />
        </li>
      ))}
    </ol>
  );
}

function AsRecorded({ step }: { step: Step }) {
  const { view, send } = useConsole();
  const [chosen, tally] = [chosenAt(view, step), view.tallies[step.id]];
  return (
    <>
      {!chosen && <p>No decision was recorded.</p>}
      {step.options.map((option, index) => {
        const result = tally?.find(({ option_id }) => option_id === option.id);
        return (
          <p
            key={option.id}
            className={clsx("flex justify-between gap-4", option === chosen ? "font-medium" : "text-muted")}
          >
            <span>
              {option === chosen && <span className="text-accent">Decided: </span>}
              {lettered(option.label, index)}
            </span>
            {result && (
              <span title={confidenceOf(result)} className="whitespace-nowrap tabular-nums">
                {plural(result.votes, "vote")}
              </span>
            )}
          </p>
        );
      })}
      {!tally && (
        <Writes>
          <button
            type="button"
            className="link w-fit py-1"
            onClick={() => send({ type: "reveal", step_id: step.id, revealed: true })}
          >
            Reveal any votes, so that the record has them
          </button>
        </Writes>
      )}
    </>
  );
}

function TypedIn({ step }: { step: Step }) {
  const { view, send, pending } = useConsole();
  const step_id = step.id;
  const onItsWay = pending.findLast(
    (each) => each.type === "decide" && each.step_id === step_id && each.option_id !== undefined,
  );
  const chosen = onItsWay?.type === "decide" ? onItsWay.option_id : chosenAt(view, step)?.id;
  return (
    <fieldset aria-label={`What the room chose at ${step.title}`} className="grid min-w-0 gap-1.5">
      {step.options.map(({ id, label }, index) => (
        <div key={id} className="flex items-center justify-between gap-4">
          <label className="flex cursor-pointer items-center gap-2 py-1">
            <Input
              type="radio"
              name={step_id}
              className="shrink-0"
              checked={id === chosen}
              onChange={() => send({ type: "decide", step_id, option_id: id })}
            />
            {lettered(label, index)}
          </label>
          <LiveField
            label={`Votes for: ${label}`}
            placeholder="Votes"
            type="number"
            min={0}
            max={LIMITS.participants}
            className="relative w-24 shrink-0 [&_label]:sr-only"
            value={`${view.hands[step_id]?.[id] ?? ""}`}
            onSave={(text) => send({ type: "hands", step_id, counts: { [id]: Number(text) } })}
          />
        </div>
      ))}
      {chosen && (
        <Writes>
          <button
            type="button"
            className="link w-fit py-1"
            onClick={() => send({ type: "decide", step_id, option_id: null })}
          >
            Clear this choice
          </button>
        </Writes>
      )}
    </fieldset>
  );
}
