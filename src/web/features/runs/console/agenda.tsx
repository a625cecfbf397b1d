import clsx from "clsx";
import { Check, MoreHorizontal } from "lucide-react";
import type { Step } from "../../../../model/exercise-step.ts";
import { joinedByDots } from "../../../../model/text.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { Writes } from "../../../ui/read-only.tsx";
import { isUnderWay, useConsole } from "./use-console.ts";

export function Agenda() {
  const { view, stepWith } = useConsole();
  const isFinished = view.status === "finished";
  const ahead = isFinished ? [] : view.ahead;
  const behind = view.trail.filter(
    (id, at) => view.trail.lastIndexOf(id) === at && (id === view.step_id || !ahead.includes(id)),
  );
  const steps = [...new Set([...behind, ...ahead])].flatMap((id) => stepWith(id) ?? []);
  const passed = [...view.passed, ...(isFinished ? view.ahead : [])].filter((id) => !behind.includes(id));
  for (const step of passed.flatMap((id) => stepWith(id) ?? [])) {
    // An added inject has no place in the order, and stays beside the current step.
    const place = step.order
      ? steps.findIndex(({ order }) => order > step.order)
      : steps.findIndex(({ id }) => id === view.step_id) + 1;
    steps.splice(place < 0 ? steps.length : place, 0, step);
  }
  return (
    <nav aria-label="Agenda" className="card p-1.5">
      <ol>
        {steps.map((step) => (
          <Entry key={step.id} step={step} isPast={!ahead.includes(step.id) || behind.includes(step.id)} />
        ))}
      </ol>
    </nav>
  );
}

function Entry({ step: { id, title, duration, options, phase, deadlines }, isPast }: { step: Step; isPast: boolean }) {
  const { view, send, move } = useConsole();
  const isCurrent = id === view.step_id && isUnderWay(view);
  const [isDropped, isSkipped] = [view.dropped.includes(id), view.skipped.includes(id)];
  const isPassed = isPast && !view.trail.includes(id);
  const isPlayed = isPast && !isCurrent && !isSkipped && !isPassed;
  const minutes = isPlayed ? Math.round((view.clock.step_ms[id] ?? 0) / 60_000) : duration;
  const omission = (isDropped && "Dropped") || (isSkipped && "Skipped") || (isPassed && "Not played");
  const detail = [
    omission || (view.paper ? "On paper" : `${isPlayed ? "Took " : ""}${minutes} min`),
    options.length > 0 && "decision",
    deadlines.length > 0 && !isPlayed && "starts a deadline",
  ];
  const items = [
    ...(isUnderWay(view) && !isCurrent
      ? [{ label: "Go to This Step", onSelect: () => move({ type: "go", step_id: id }) }]
      : []),
    ...(isPast || phase === "hotwash"
      ? []
      : [
          {
            label: isDropped ? "Put It Back" : "Drop It",
            onSelect: () => send({ type: "drop", step_id: id, dropped: !isDropped }),
          },
        ]),
  ];

  return (
    <li
      aria-current={isCurrent ? "step" : undefined}
      className={clsx("flex items-start gap-1.5 rounded-md py-1 pl-2", isCurrent && "bg-accent-wash")}
    >
      <Check className={clsx("mt-1 size-3.5 shrink-0 text-accent", !isPlayed && "invisible")} />
      <div className="min-w-0 flex-1">
        <p
          className={clsx(
            isCurrent && "font-semibold",
            isPast && !isCurrent && "text-muted",
            (isDropped || isSkipped) && "text-muted line-through",
          )}
        >
          {title}
        </p>
        <p className="text-xs text-muted">{joinedByDots(...detail)}</p>
      </div>
      {items.length > 0 && (
        <Writes>
          <Menu trigger={<IconButton icon={MoreHorizontal} label={`Options for ${title}`} />} items={items} />
        </Writes>
      )}
    </li>
  );
}
