import { useState } from "react";
import type { BudgetAnswer } from "../../../../engines/plan/figures.ts";
import { pricedOf } from "../../../../engines/plan/outcome.ts";
import type { LossProfile } from "../../../../model/loss-profile.ts";
import type { Budget, Scip } from "../../../../model/scip/scip.ts";
import { budgetCostOf, isEssential, isWork, needsFunding } from "../../../../model/scip/standing.ts";
import { useDraftStore } from "../../../drafts.ts";
import { useWorker } from "../../../use-worker.ts";

const start = () => new Worker(new URL("./budget-worker.ts", import.meta.url), { type: "module" });

const spelled = ({ amount, goal, include, exclude }: Budget) =>
  JSON.stringify([amount, goal, include.toSorted(), exclude.toSorted()]);

/** A slider that reaches the whole plan's cost, in round steps. */
function rangeFor(whole: number) {
  const step = 10 ** Math.floor(Math.log10(Math.max(whole, 1_000) / 10)) / 2;
  return { step, max: Math.ceil(Math.max(whole, 1_000) / step) * step };
}

const recordedIn = ({ actions, outcome: { cost, after } }: Scip, amount: number): BudgetAnswer => ({
  ...{ amount, cost, after, isExact: true },
  deferred: actions.filter(({ is_deferred }) => is_deferred).map(({ id }) => id),
});

/** The budget that the room is trying, and what it would fund. It outlasts a reload until it is recorded. */
export function useBudget(plan: Scip, profile: LossProfile) {
  const store = useDraftStore<Budget>(`budget:${plan.client_id}`);
  const [tried, setTried] = useState(store.read);
  const actions = plan.actions.filter(needsFunding);
  const range = rangeFor(actions.reduce((sum, each) => sum + budgetCostOf(each), 0));
  const { amount, goal, include, exclude }: Budget = tried ??
    plan.budget ?? { amount: range.max, goal: "expected", include: [], exclude: [] };
  const budget = { amount, goal, include, exclude };

  const priced = plan.actions.map((action) => pricedOf({ ...action, is_deferred: false }));
  const fresh = useWorker<BudgetAnswer>(start, { profile, actions: priced, budget });
  const isChanged = plan.budget === null || spelled(plan.budget) !== spelled(budget);
  // The same budget can fund other actions once the plan has changed.
  const isOutdated =
    !isChanged &&
    !fresh.isStale &&
    actions.some(({ id, is_deferred }) => is_deferred !== fresh.answer?.deferred.includes(id));
  // Until the room tries something, it sees what was decided, with the same figures as the plan.
  const { answer, isStale, hasFailed } =
    !tried && plan.budget ? { answer: recordedIn(plan, amount), isStale: false, hasFailed: false } : fresh;
  const isRecorded = !isChanged && !(tried && isOutdated);

  function keep(next: Budget | undefined): void {
    store.write(next);
    setTried(next);
  }

  /** Puts an action on one of the two lists, or with null on neither. */
  function place(id: string, list: "include" | "exclude" | null): void {
    const placed = (name: typeof list, old: string[]) => [
      ...old.filter((each) => each !== id),
      ...(name === list ? [id] : []),
    ];
    keep({ ...budget, include: placed("include", include), exclude: placed("exclude", exclude) });
  }

  return {
    ...{ budget, actions, range, answer, isStale, hasFailed, isChanged, isOutdated, isRecorded, place },
    /** No budget reaches these, but the room must still see them. */
    waived: plan.actions.filter((action) => isEssential(action) && !isWork(action) && action.status !== "done"),
    hasDone: plan.actions.some(({ status }) => status === "done"),
    change: (changes: Partial<Budget>) => keep({ ...budget, ...changes }),
    /** Once it is recorded there is nothing to restore after a reload. The screen stays as it is. */
    settle(): void {
      store.write(undefined);
    },
    /** Goes back to the plan's own budget. */
    forget: () => keep(undefined),
  };
}

export type Trial = ReturnType<typeof useBudget>;
