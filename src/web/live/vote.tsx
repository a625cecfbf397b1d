import { CONFIDENCE_NAMES, CONFIDENCES } from "../../model/run/terms.ts";
import type { ShownStep } from "../../model/run/views.ts";
import { letterOf } from "../../model/text.ts";
import { Options } from "../features/injects/room-step.tsx";
import { numbered } from "../ui/format.ts";
import { Pick } from "./phone-kit.tsx";
import type { Phone } from "./phone-page.tsx";

export function Vote({ step, phone: { view, pending, send } }: { step: ShownStep; phone: Phone }) {
  const { tally, decision, me } = view;
  if (tally || decision) {
    const own = step.options.find(({ id }) => id === me.vote?.option_id);
    return (
      <>
        <Options {...{ step, tally, decision }} />
        {own && <p className="text-on-ink">You voted: {own.label}</p>}
      </>
    );
  }

  const unsent = pending
    .flatMap((action) => (action.type === "vote" && action.step_id === step.id ? action : []))
    .at(-1);
  const vote = unsent ?? me.vote;
  return (
    <>
      <p role="status" className="min-h-[2lh] text-on-ink">
        {unsent
          ? "Sending… Your vote is not counted yet."
          : vote
            ? "Your vote is in. You can change it until the votes are shown."
            : "What would you do? Nobody will see how you voted."}
      </p>
      <fieldset className="grid min-w-0 gap-2.5">
        <legend className="sr-only">What would you do?</legend>
        {numbered(step.options).map(([index, { id, label }]) => (
          <Pick
            key={id}
            isPicked={vote?.option_id === id}
            className="flex items-center gap-3 px-4 py-3 text-left"
            onClick={() =>
              send({ type: "vote", step_id: step.id, option_id: id, confidence: vote?.confidence ?? null })
            }
          >
            <span aria-hidden className="font-semibold">
              {letterOf(index)}
            </span>
            {label}
          </Pick>
        ))}
      </fieldset>
      {vote && (
        <fieldset className="grid min-w-0 grid-cols-3 gap-2">
          <legend className="mb-2.5 text-on-ink">How sure are you?</legend>
          {CONFIDENCES.map((confidence) => (
            <Pick
              key={confidence}
              isPicked={vote.confidence === confidence}
              onClick={() => send({ type: "vote", step_id: step.id, option_id: vote.option_id, confidence })}
            >
              {CONFIDENCE_NAMES[confidence]}
            </Pick>
          ))}
        </fieldset>
      )}
    </>
  );
}
