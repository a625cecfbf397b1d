import { CONTROLS } from "../../content/controls/catalogue.ts";
import { rankOf } from "../../model/risk-level.ts";
import type { Budget } from "../../model/scip/scip.ts";
import { budgetCostOf, isEssential, needsFunding } from "../../model/scip/standing.ts";
import type { Simulation } from "../loss/simulation.ts";
import { sum } from "../loss/statistics.ts";
import { gaugeFor } from "./gauge.ts";
import { controlsOf, finishedAmong, type PricedAction } from "./outcome.ts";
import { bestWithin } from "./search.ts";

/** The actions among `actions` that have to come before this one, however indirectly. */
export function prerequisitesOf<Action extends Pick<PricedAction, "control">>(action: Action, actions: Action[]) {
  const wanted = action.control ? CONTROLS[action.control].prerequisites : [];
  const direct = actions.filter(({ control }) => control && wanted.includes(control));
  return [...new Set(direct.flatMap((each): Action[] => [...prerequisitesOf(each, actions), each]))];
}

/**
 * The actions to fund. Those in `include` and their prerequisites come first, even past the budget.
 * A prerequisite that the client has chosen to accept or transfer holds nothing back; an excluded one does.
 * What the best set leaves over goes to critical actions and legal duties and then to what an exercise called for,
 * whatever they remove.
 */
export function chooseActions(simulation: Simulation, actions: PricedAction[], budget: Budget) {
  // In an order of their own, so that the screen and the server break a tie alike.
  const nameOf = ({ control, id }: PricedAction) => `${control} ${id}`;
  const open = actions.filter(needsFunding).sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  const isExcluded = ({ id }: PricedAction) => budget.exclude.includes(id) && !budget.include.includes(id);
  const included = open.filter(({ id }) => budget.include.includes(id));
  const first = [...new Set(included.flatMap((each) => [...prerequisitesOf(each, open), each]))].filter(
    (each) => !isExcluded(each),
  );
  const possible = open.filter(
    (each) => !first.includes(each) && ![each, ...prerequisitesOf(each, open)].some(isExcluded),
  );
  // An action with no control moves no figure, so only one that is free is taken unasked.
  const free = possible.filter((each) => !each.control && budgetCostOf(each) === 0);
  const offered = possible.filter(({ control }) => control);

  const given = controlsOf([...finishedAmong(actions), ...first]);
  const gauge = gaugeFor(budget.goal, simulation, [...given, ...controlsOf(offered)]);
  const picked = (places: number[]) => places.map((index) => offered[index] as PricedAction);
  const { chosen, isExact } = bestWithin(
    Math.max(budget.amount - sum(first.map(budgetCostOf)), 0),
    offered.map((each) => ({
      cost: budgetCostOf(each),
      needs: prerequisitesOf(each, open).flatMap((need) => (offered.includes(need) ? offered.indexOf(need) : [])),
    })),
    (places) => gauge([...given, ...controlsOf(picked(places))]),
  );
  const funded = new Set([...first, ...free, ...picked(chosen)]);
  const urgent = possible.toSorted(
    (a, b) => rankOf(a.priority) - rankOf(b.priority) || budgetCostOf(a) - budgetCostOf(b),
  );
  for (const action of [...urgent.filter(isEssential), ...urgent.filter((each) => each.is_from_exercise)]) {
    const wider = [...new Set([...funded, ...prerequisitesOf(action, open), action])];
    if (sum(wider.map(budgetCostOf)) <= budget.amount) for (const each of wider) funded.add(each);
  }
  return { deferred: open.filter((each) => !funded.has(each)).map(({ id }) => id), isExact };
}
