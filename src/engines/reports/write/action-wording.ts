import { withUnit } from "../../../model/assumption-rules.ts";
import { shortDay } from "../../../model/calendar.ts";
import { roughDollars } from "../../../model/rough.ts";
import type { PlanAction } from "../../../model/scip/action.ts";
import type { Scip } from "../../../model/scip/scip.ts";
import { budgetCostOf, roadmapOf } from "../../../model/scip/standing.ts";
import { muted } from "../blocks.ts";
import type { Text } from "../model.ts";

// How the plan, its tracker and the board's briefing all tell of an action.

/** `ordered` gives each action the number that it has in every document. */
export function planOrderOf({ actions, starts_on }: Scip, today: string) {
  const roadmap = roadmapOf(actions, starts_on ?? today);
  const planned = roadmap.flatMap((horizon) => horizon.actions);
  const leftOut = actions.filter((action) => !planned.includes(action));
  return { roadmap, planned, leftOut, ordered: [...planned, ...leftOut] };
}

/** Not rounded, since it may be a quotation, and costs must add up to the budget. */
export const priceOf = (amount: number) => withUnit(amount, "dollars");
export const costOf = ({ control, cost: { low, high } }: Pick<PlanAction, "control" | "cost">) =>
  high === 0 && !control ? "Not priced" : [...new Set([low, high])].map(priceOf).join(" to ");
/** As the budget counts it. */
export function middleCostOf({ control, cost }: PlanAction): string {
  const middle = budgetCostOf({ cost });
  return costOf({ control, cost: { low: middle, high: middle } });
}
export const ownerOf = ({ owner }: PlanAction) => owner || muted("Not assigned");
export const dueOf = ({ due, is_overdue }: PlanAction): Text =>
  due ? [shortDay(due), is_overdue ? { text: " Overdue", tone: "critical", bold: true } : ""] : muted("Not set");
export const whyEssential = ({ duties, priority }: PlanAction) =>
  [priority === "critical" && "rated critical", ...duties.map(({ rule }) => `called for by ${rule}`)].filter(
    (each) => each !== false,
  );

/** The loss after counts what is done already, and the cost does not. */
export const stillToSpend = ({ actions, outcome }: Scip) =>
  `about ${roughDollars(outcome.cost)}${actions.some(({ status }) => status === "done") ? " more" : ""}`;
