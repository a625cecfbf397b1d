import { useState } from "react";
import { budget as budgetRules } from "../../../../model/scip/scip.ts";
import { GOAL_NAMES, GOALS } from "../../../../model/scip/terms.ts";
import { formatDollars } from "../../../../model/text.ts";
import { readTyped } from "../../../typed-numbers.ts";
import type { Trial } from "./use-budget.ts";

const amountIn = (text: string) => budgetRules.shape.amount.safeParse(readTyped(text, "dollars"));

export function BudgetControls({ trial: { budget, range, change, hasDone } }: { trial: Trial }) {
  const [typed, setTyped] = useState<string>();
  const error = typed?.trim() ? amountIn(typed).error?.issues[0]?.message : undefined;

  function type(text: string): void {
    setTyped(text);
    const { data: amount } = amountIn(text);
    if (amount !== undefined) change({ amount });
  }

  return (
    <>
      <div>
        <label htmlFor="amount" className="block text-on-ink">
          {hasDone ? "Budget for what is still to do" : "Budget for the first year"}
        </label>
        <input
          id="amount"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={Boolean(error)}
          className="my-[0.1em] h-[1.3em] w-full rounded-[0.15em] bg-ink-raised px-[0.25em] font-serif text-[2.6em] font-semibold tabular-nums -outline-offset-2"
          value={typed ?? formatDollars(budget.amount)}
          onChange={({ target }) => type(target.value)}
          onFocus={({ target }) => target.select()}
          onBlur={() => setTyped(undefined)}
          onKeyDown={({ key }) => key === "Enter" && setTyped(undefined)}
        />
        {error && (
          <p role="alert" className="text-[0.8em] text-marker">
            {error}
          </p>
        )}
        <input
          type="range"
          aria-label="Budget"
          aria-valuetext={formatDollars(budget.amount)}
          className="block h-6 w-full cursor-pointer accent-accent-on-ink lg:[zoom:1.4]"
          {...range}
          value={budget.amount}
          onChange={({ target }) => change({ amount: target.valueAsNumber })}
        />
      </div>
      <fieldset>
        <legend className="mb-[0.3em] text-on-ink">Spend it to lower the loss in</legend>
        <div className="grid grid-cols-2 rounded-[0.4em] bg-ink-raised">
          {GOALS.map((goal) => (
            <label
              key={goal}
              className="relative rounded-[0.4em] py-[0.45em] text-center font-medium outline-offset-2 has-checked:bg-white has-checked:text-ink has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name="goal"
                className="absolute inset-0 size-full cursor-pointer appearance-none outline-none"
                checked={budget.goal === goal}
                onChange={() => change({ goal })}
              />
              {GOAL_NAMES[goal]}
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}
