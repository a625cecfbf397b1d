import clsx from "clsx";
import { Ban, Check, type LucideIcon, Minus, Pin, TriangleAlert } from "lucide-react";
import { prerequisitesOf } from "../../../../engines/plan/budget.ts";
import type { BudgetAnswer } from "../../../../engines/plan/figures.ts";
import { rankOf } from "../../../../model/risk-level.ts";
import type { PlanAction } from "../../../../model/scip/action.ts";
import { isEssential, isFromExercise } from "../../../../model/scip/standing.ts";
import { joinedByDots } from "../../../../model/text.ts";
import { useFit } from "../../../live/use-fit.ts";
import { costText } from "../wording.ts";
import type { Trial } from "./use-budget.ts";

/** What must not be overlooked comes first, so that no length of list can push it out of sight. */
const GROUPS = [
  {
    key: "missed",
    name: "Not funded, though critical or required by law or contract",
    icon: TriangleAlert,
    colour: "text-marker",
  },
  {
    key: "waived",
    name: "Accepted or left to the insurer, though critical or required",
    icon: TriangleAlert,
    colour: "text-marker",
  },
  { key: "noted", name: "Not funded, though the exercise called for it", icon: TriangleAlert, colour: "text-marker" },
  { key: "funded", name: "Funded", icon: Check, colour: "text-accent-on-ink" },
  { key: "waiting", name: "Not funded", icon: Minus, colour: "text-on-ink" },
] as const;
type Group = (typeof GROUPS)[number];

export function FundingList({ trial, answer }: { trial: Trial; answer: BudgetAnswer }) {
  const box = useFit<HTMLElement>(0.027);
  const actions = [...trial.actions, ...trial.waived].sort(
    (a, b) => rankOf(a.priority) - rankOf(b.priority) || a.title.localeCompare(b.title),
  );
  function groupOf(action: PlanAction): Group["key"] {
    if (trial.waived.includes(action)) return "waived";
    if (!answer.deferred.includes(action.id)) return "funded";
    if (isEssential(action)) return "missed";
    return isFromExercise(action) ? "noted" : "waiting";
  }

  return (
    <section
      ref={box}
      aria-label="Actions"
      aria-busy={trial.isStale}
      className="min-h-0 transition-opacity aria-busy:opacity-70 aria-busy:delay-300 max-lg:text-base! lg:overflow-y-auto lg:px-1"
    >
      {/* One list for all the groups, so that a row keeps the keyboard's focus when it moves between them. */}
      <ul>
        {GROUPS.flatMap((group) => {
          const members = actions.filter((action) => groupOf(action) === group.key);
          if (members.length === 0) return [];
          return [
            <li
              key={group.key}
              className={clsx("mb-[0.15em] border-b border-current/40 pb-[0.15em] not-first:mt-[0.55em]", group.colour)}
            >
              <h2 className="font-sans tracking-normal">
                {group.name} ({members.length})
              </h2>
            </li>,
            ...members.map((action) => <Row key={action.id} action={action} group={group} trial={trial} />),
          ];
        })}
      </ul>
    </section>
  );
}

function Row({
  action,
  group: { key, name, icon: Mark, colour },
  trial,
}: {
  action: PlanAction;
  group: Group;
  trial: Trial;
}) {
  const { id, title, priority, duties, control } = action;
  const { include, exclude } = trial.budget;
  const [isPinned, isExcluded] = [include.includes(id), exclude.includes(id)];
  const isHeldBack =
    key !== "funded" &&
    key !== "waived" &&
    prerequisitesOf(action, trial.actions).some((each) => exclude.includes(each.id));
  const tags = [
    priority === "critical" && "Critical",
    priority === "high" && key === "waiting" && "High priority",
    duties.length > 0 && "Required",
    key === "funded" && isFromExercise(action) && !isEssential(action) && "Exercise",
    isHeldBack && "Needs one left out",
    key === "waiting" && (!control || control === "insurance") && "Not in the loss figures",
  ];
  return (
    <li
      data-funding={key}
      className={clsx("flex items-center gap-[0.45em] leading-tight max-lg:py-1", key === "waiting" && "text-on-ink")}
    >
      <Mark role="img" aria-label={name} className={clsx("size-[0.9em] shrink-0", colour)} />
      <span className="flex min-w-0 flex-1 items-center justify-between gap-x-[0.6em] max-lg:flex-wrap">
        <span className="line-clamp-3 min-w-0 lg:line-clamp-2">{title}</span>
        <span className={clsx("text-[0.76em] lg:shrink-0", key === "funded" ? "text-on-ink" : colour)}>
          {joinedByDots(...tags)}
        </span>
      </span>
      <span className="min-w-[4.3em] shrink-0 text-right tabular-nums">{costText(action)}</span>
      <span className={clsx("flex gap-[0.2em]", key === "waived" && "invisible")}>
        {" "}
        <Toggle
          icon={Pin}
          word={key === "funded" ? "Keep" : "Include"}
          of={title}
          isOn={isPinned}
          isUrged={key === "missed" || key === "noted"}
          onClick={() => trial.place(id, isPinned ? null : "include")}
        />
        <Toggle
          icon={Ban}
          word="Leave out"
          of={title}
          isOn={isExcluded}
          onClick={() => trial.place(id, isExcluded ? null : "exclude")}
        />
      </span>{" "}
    </li>
  );
}

interface ToggleProps {
  icon: LucideIcon;
  word: string;
  of: string;
  isOn: boolean;
  isUrged?: boolean;
  onClick(): void;
}

function Toggle({ icon: Icon, word, of, isOn, isUrged, onClick }: ToggleProps) {
  return (
    <button
      type="button"
      aria-label={`${word}: ${of}`}
      aria-pressed={isOn}
      title={word}
      className="grid h-[1.5em] w-[4em] shrink-0 place-items-center rounded-[0.25em] border-y-2 border-transparent bg-clip-padding text-on-ink -outline-offset-2 hover:bg-ink-raised aria-pressed:bg-white aria-pressed:text-ink max-lg:h-10 max-lg:w-8"
      onClick={onClick}
    >
      <Icon className="size-[0.85em] lg:hidden" />
      <span
        className={clsx(
          "w-full text-[0.76em] whitespace-nowrap max-lg:hidden",
          isUrged && "rounded-[0.25em] bg-marker font-semibold text-ink",
        )}
      >
        {word}
      </span>
    </button>
  );
}
