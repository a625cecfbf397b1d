import { roughDollars } from "../../../model/rough.ts";
import type { PlanAction } from "../../../model/scip/action.ts";
import { budgetCostOf } from "../../../model/scip/standing.ts";
import { formatDollars } from "../../../model/text.ts";

/** Muster has no price for an action that fits no control, which is not the same as its being free. */
export const costText = (action: Pick<PlanAction, "cost" | "control">) =>
  action.cost.high === 0 && !action.control ? "Not priced" : formatDollars(budgetCostOf(action));

export const removedText = (amount = 0) => (amount > 0 ? roughDollars(amount) : "–");

export const namedOptions = (names: Record<string, string>) =>
  Object.entries(names).map(([value, label]) => ({ value, label }));

export const OWNERS_LIST = "scip-owners";
