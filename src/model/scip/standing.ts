import { daysBetween } from "../calendar.ts";
import { rankOf } from "../risk-level.ts";
import type { PlanAction } from "./action.ts";
import type { Scip } from "./scip.ts";
import { ACTION_STATUS_NAMES, HORIZONS } from "./terms.ts";

type Decided = Pick<PlanAction, "decision" | "control" | "status" | "is_deferred">;

export const budgetCostOf = ({ cost }: Pick<PlanAction, "cost">) => Math.round((cost.low + cost.high) / 2);

/** Its work is to be carried out. Handing a risk to an insurer takes none beyond the policy, which has its own action. */
export const isWork = ({ decision, control }: Pick<Decided, "decision" | "control">) =>
  decision === "mitigate" || (decision === "transfer" && control === "insurance");

export const needsFunding = (action: Omit<Decided, "is_deferred">) => action.status !== "done" && isWork(action);

/** Muster knows no price for work that fits no control, and nobody has given one. */
export const isUnpriced = (action: Omit<Decided, "is_deferred"> & Pick<PlanAction, "cost">) =>
  needsFunding(action) && !action.control && action.cost.high === 0;

/** Somebody still has to do it. */
export const isOpen = ({ decision, status, is_deferred }: Omit<Decided, "control">) =>
  status !== "done" && decision !== "accept" && !is_deferred;

export const isOverdue = (action: Omit<Decided, "control"> & Pick<PlanAction, "due" | "is_dismissed">, today: string) =>
  isOpen(action) && !action.is_dismissed && action.due !== null && action.due < today;

/** Where it stands, in a word or two. */
export function standingOf({ decision, status, is_deferred }: Omit<Decided, "control">): string {
  if (status !== "done" && decision === "accept") return "Risk accepted";
  return status !== "done" && is_deferred ? "Not funded" : ACTION_STATUS_NAMES[status];
}

/** A budget may leave it out, but never out of sight. */
export const isEssential = ({ duties, priority }: Pick<PlanAction, "duties" | "priority">) =>
  duties.length > 0 || priority === "critical";

/** The room found the gap or promised the work, so it is not to drop out of the plan unnoticed. */
export const isFromExercise = ({ sources }: Pick<PlanAction, "sources">) =>
  sources.some(({ kind }) => kind === "gap" || kind === "agreed");

const FIRST_THINGS = 3;

/** Where to begin in a long plan: the open actions that remove most loss for their cost. None if the plan is short. */
export function bestValueIn({ actions, outcome }: Pick<Scip, "actions" | "outcome">): PlanAction[] {
  const worthOf = (action: PlanAction) =>
    (outcome.removed[action.id]?.expected ?? 0) / Math.max(budgetCostOf(action), 1);
  const open = actions.filter((action) => isOpen(action) && action.decision === "mitigate");
  if (open.length <= 2 * FIRST_THINGS) return [];
  return open
    .filter(worthOf)
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .slice(0, FIRST_THINGS);
}

export const inRoadmapOrder = <Action extends Pick<PlanAction, "due" | "priority" | "title">>(actions: Action[]) =>
  actions.toSorted(
    (a, b) =>
      (a.due ?? "9").localeCompare(b.due ?? "9") ||
      rankOf(a.priority) - rankOf(b.priority) ||
      a.title.localeCompare(b.title, "en"),
  );

/** The actions that are to be done or have been, by horizon. One with no date, or a later one, is in the last, which then says so. */
export function roadmapOf<Action extends Decided & Pick<PlanAction, "due">>(actions: Action[], startsOn: string) {
  const horizonOf = ({ due }: Action) =>
    HORIZONS.find(({ days }) => due && daysBetween(startsOn, due) <= days) ?? HORIZONS.at(-1);
  const planned = actions.filter((action) => action.status === "done" || isOpen(action));
  return HORIZONS.map((horizon) => {
    const within = planned.filter((each) => horizonOf(each) === horizon);
    const isOpenEnded = within.some(({ due }) => !due || daysBetween(startsOn, due) > horizon.days);
    return {
      name: `${horizon.name}${isOpenEnded ? ", or later" : ""}`,
      days: horizon.days,
      isOpenEnded,
      actions: within,
    };
  });
}
