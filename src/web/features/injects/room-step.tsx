import clsx from "clsx";
import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import type { ShownStep, Stage } from "../../../model/run/views.ts";
import { letterOf, plural } from "../../../model/text.ts";
import { numbered } from "../../ui/format.ts";
import { Paragraphs } from "../../ui/paragraphs.tsx";
import { confidenceOf } from "../runs/wording.ts";
import { InjectView } from "./inject-view.tsx";

// These stand on a dark ground, and take their size from the text around them.

type Outcome = Pick<Stage, "tally" | "decision">;

export function Message({ step: { inject, description }, scenario }: { step: ShownStep; scenario: string }) {
  return (
    <div className="grid min-w-0 gap-[1em] leading-[1.42]">
      {scenario && <Paragraphs text={scenario} className="font-serif text-[1.15em]" />}
      {inject ? (
        <InjectView inject={inject} message={description} />
      ) : (
        <Paragraphs text={description} className={scenario ? "text-on-ink" : "font-serif text-[1.15em]"} />
      )}
    </div>
  );
}

export function Questions({ step }: { step: ShownStep }) {
  return numbered(step.questions).map(([index, { who, text }]) => (
    <p key={index}>
      <span className="block text-[0.8em] font-medium text-accent-on-ink">{who}</span>
      {text}
    </p>
  ));
}

/** With `onChoose` each option is a button. */
export function Options({
  step,
  tally,
  decision,
  onChoose,
}: { step: ShownStep; onChoose?(id: string): void } & Outcome) {
  const all = tally?.reduce((sum, { votes }) => sum + votes, 0) ?? 0;
  const Option = onChoose ? "button" : "div";
  return (
    <ol aria-label="Options" className="grid gap-[0.45em] empty:hidden">
      {numbered(step.options).map(([index, { id, label }]) => {
        const result = tally?.find(({ option_id }) => option_id === id);
        const isChosen = decision?.option_id === id;
        return (
          <li key={id}>
            <Option
              className={clsx(
                "flex w-full gap-[0.7em] rounded-[0.4em] border px-[0.8em] py-[0.5em] text-left outline-accent-on-ink",
                isChosen ? "border-accent-on-ink bg-ink-raised" : "border-on-ink/40",
              )}
              {...(onChoose && { type: "button", "aria-pressed": isChosen, onClick: () => onChoose(id) })}
            >
              <span aria-hidden className="w-[1em] shrink-0 font-semibold text-accent-on-ink">
                {isChosen ? <Check className="mt-[0.2em] size-[1.1em]" /> : letterOf(index)}
              </span>
              <span className="grid min-w-0 flex-1 gap-[0.25em]">
                <span className="font-medium">{label}</span>
                {result && (
                  <span className="flex items-center gap-[0.7em] text-[0.8em] text-on-ink">
                    <span className="h-[0.6em] w-2/5 shrink-0 rounded-full bg-on-ink/20">
                      <span
                        className="block h-full rounded-full bg-accent-on-ink"
                        style={{ width: `${all && (100 * result.votes) / all}%` }}
                      />
                    </span>
                    {[plural(result.votes, "vote"), confidenceOf(result)].filter(Boolean).join(": ")}
                  </span>
                )}
                {isChosen && (
                  <span className="text-[0.9em]">
                    <span className="font-semibold text-accent-on-ink">Decided. </span>
                    {decision.consequence}
                  </span>
                )}
              </span>
            </Option>
          </li>
        );
      })}
    </ol>
  );
}

/** The message's share of the width. With both columns about as tall, the text can be at its largest. */
function messageShareOf(
  { description, inject, questions, options }: ShownStep,
  scenario: string,
  hasResult: boolean,
): number {
  if (questions.length + options.length === 0) return 1;
  const message =
    scenario.length + description.length + (inject ? inject.subject.length + inject.detail.length + 150 : 0);
  const side = (hasResult ? 0 : questions.length * 130) + options.length * (hasResult ? 170 : 90);
  return Math.min(Math.max((1.15 * message) / (1.15 * message + side), 0.45), 0.74);
}

type RoomStepProps = { step: ShownStep; onChoose?(id: string): void } & Pick<Stage, "scenario" | "story_clock"> &
  Outcome;

/** A step as the room's screen shows it. Once there is a result, it takes the place of the questions. */
export function RoomStep({ step, scenario, story_clock, ...outcome }: RoomStepProps) {
  const hasResult = Boolean(outcome.tally ?? outcome.decision);
  const share = messageShareOf(step, scenario, hasResult);
  return (
    <div className="@container">
      <header className="mb-[0.6em] flex flex-wrap items-baseline justify-between gap-x-[2em]">
        <h2 className="text-[1.5em] leading-tight">{step.title}</h2>
        {story_clock && <p className="font-medium text-accent-on-ink tabular-nums">{story_clock}</p>}
      </header>
      <div
        className={clsx("grid items-start gap-[1.6em]", share < 1 && "@3xl:grid-cols-(--columns)")}
        style={{ "--columns": `${share}fr ${1 - share}fr` } as CSSProperties}
      >
        <Message step={step} scenario={scenario} />
        <div className="grid min-w-0 gap-[0.8em] leading-snug">
          {!hasResult && <Questions step={step} />}
          <Options step={step} {...outcome} />
        </div>
      </div>
    </div>
  );
}
