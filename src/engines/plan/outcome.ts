import type { ControlId } from "../../model/control-ids.ts";
import type { PlanAction } from "../../model/scip/action.ts";
import type { LossStanding, PlanOutcome } from "../../model/scip/scip.ts";
import { budgetCostOf, isFromExercise, needsFunding } from "../../model/scip/standing.ts";
import { outcomeWith } from "../loss/investments.ts";
import type { Simulation } from "../loss/simulation.ts";
import { sum } from "../loss/statistics.ts";
import { chanceOfAny, toSixDigits } from "../loss/summary.ts";
import { exceedanceOf } from "../loss/years.ts";

type PricedField = "id" | "control" | "cost" | "status" | "decision" | "is_deferred" | "duties" | "priority";
export type PricedAction = Pick<PlanAction, PricedField> & { is_from_exercise: boolean };

export function pricedOf(action: Pick<PlanAction, PricedField | "sources">): PricedAction {
  const { id, control, cost, status, decision, is_deferred, duties, priority } = action;
  return {
    id,
    control,
    cost,
    status,
    decision,
    is_deferred,
    duties,
    priority,
    is_from_exercise: isFromExercise(action),
  };
}

export const controlsOf = (actions: PricedAction[]) =>
  actions.flatMap(({ control, decision }) => (control && decision === "mitigate" ? control : []));

/** One that is done has not settled its control if a later action takes the same control up again. */
export const finishedAmong = (actions: PricedAction[]) =>
  actions.filter(
    ({ status, control }) =>
      status === "done" && !actions.some((other) => other.control === control && other.status !== "done"),
  );

function standingWith(simulation: Simulation, completed: ControlId[]): LossStanding {
  const { removed, totals, frequency } = outcomeWith(simulation, completed);
  return {
    expected_annual_loss: Math.round(simulation.whole.expected_annual_loss) - removed.expected_loss_removed,
    severe_year: Math.round(simulation.whole.severe_year) - removed.severe_year_removed,
    annual_probability: toSixDigits(chanceOfAny(frequency)),
    exceedance: exceedanceOf(totals),
  };
}

/** What the funded actions cost, and the loss once they are done. */
export function fundingOf(simulation: Simulation, actions: PricedAction[]): Pick<PlanOutcome, "cost" | "after"> {
  const funded = actions.filter((action) => needsFunding(action) && !action.is_deferred);
  return {
    cost: sum(funded.map(budgetCostOf)),
    after: standingWith(simulation, controlsOf([...finishedAmong(actions), ...funded])),
  };
}

export const deferring = (actions: PricedAction[], ids: string[]) =>
  actions.map((action) => ({ ...action, is_deferred: ids.includes(action.id) }));

/** Loss today, and once the funded actions are done. */
export function outcomeOf(simulation: Simulation, actions: PricedAction[]): PlanOutcome {
  function removedBy({ control }: PricedAction) {
    if (!control) return { expected: 0, severe: 0 };
    const { expected_loss_removed, severe_year_removed } = outcomeWith(simulation, [control]).removed;
    return { expected: expected_loss_removed, severe: severe_year_removed };
  }
  return {
    ...fundingOf(simulation, actions),
    before: standingWith(simulation, []),
    removed: Object.fromEntries(actions.map((action) => [action.id, removedBy(action)])),
  };
}
