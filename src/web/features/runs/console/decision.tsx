import clsx from "clsx";
import { Eye, EyeOff, Minus, Plus } from "lucide-react";
import { isHeld } from "../../../../engines/run/course.ts";
import type { Step, StepOption } from "../../../../model/exercise-step.ts";
import { LIMITS } from "../../../../model/limits.ts";
import { effectOf } from "../../../../model/step-wording.ts";
import { capitalize, letterOf, plural } from "../../../../model/text.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { confidenceOf } from "../wording.ts";
import { LiveText } from "./live-text.tsx";
import { useConsole } from "./use-console.ts";

export function Decision({ step }: { step: Step }) {
  const { view, send } = useConsole();
  const step_id = step.id;
  const isRevealed = step_id in view.tallies;
  const phones = view.people.filter(({ has_phone }) => has_phone);
  const voted = phones.filter(({ has_voted }) => has_voted).length;

  return (
    <section aria-label="Decision" className="grid gap-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="font-medium">
          {phones.length > 0 ? `${voted} of ${plural(phones.length, "phone")} voted` : "Ask for a show of hands"}
        </p>
        <Button
          writes
          small
          icon={isRevealed ? EyeOff : Eye}
          disabled={isHeld(view, step)}
          onClick={() => send({ type: "reveal", step_id, revealed: !isRevealed })}
        >
          {isRevealed ? "Hide the Votes" : "Reveal the Votes"}
        </Button>
      </div>
      {step.options.map((option, index) => (
        <Option key={option.id} step={step} option={option} letter={letterOf(index)} />
      ))}
      <LiveText
        label="Why the room decided so"
        placeholder="Why the room decided so"
        value={view.decisions[step_id]?.reason ?? ""}
        onSave={(reason) => send({ type: "decide", step_id, reason })}
      />
    </section>
  );
}

function Option({ step: { id: step_id }, option, letter }: { step: Step; option: StepOption; letter: string }) {
  const { view, send, pending } = useConsole();
  const { id, label, consequence } = option;
  const isChosen = view.decisions[step_id]?.option_id === id;
  const result = view.tallies[step_id]?.find(({ option_id }) => option_id === id);
  const counted = pending.flatMap((action) => (action.type === "hands" ? (action.counts[id] ?? []) : [])).at(-1);
  const hands = counted ?? view.hands[step_id]?.[id] ?? 0;
  const count = (to: number) =>
    send({ type: "hands", step_id, counts: { [id]: Math.min(Math.max(to, 0), LIMITS.participants) } });

  return (
    <fieldset
      aria-label={label}
      className={clsx(
        "flex min-w-0 flex-wrap items-start gap-x-4 gap-y-2 rounded-md border p-3",
        isChosen && "border-accent bg-accent-wash",
      )}
    >
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-medium">
          <span className="mr-1.5 font-semibold text-accent">{letter}</span>
          {isChosen && <span className="text-accent">Decided: </span>}
          {label}
        </p>
        <p className="text-muted">{consequence}</p>
        <p className="text-xs text-muted">{capitalize(effectOf(option))}.</p>
        {result && (
          <p className="font-medium text-accent">
            {[plural(result.votes, "vote"), confidenceOf(result)].filter(Boolean).join(": ")}
          </p>
        )}
      </div>
      <div className="grid gap-1">
        <Button
          writes
          small
          // The second half of a double click must not take back what the first decided.
          onClick={({ detail }) => detail < 2 && send({ type: "decide", step_id, option_id: isChosen ? null : id })}
        >
          {isChosen ? "Take It Back" : "Room Chose This"}
        </Button>
        <div className="flex w-36 items-center justify-between tabular-nums">
          <IconButton
            writes
            icon={Minus}
            label="One hand fewer"
            disabled={hands === 0}
            onClick={() => count(hands - 1)}
          />
          {plural(hands, "hand")}
          <IconButton writes icon={Plus} label="One more hand" onClick={() => count(hands + 1)} />
        </div>
      </div>
    </fieldset>
  );
}
