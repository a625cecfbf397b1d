import type { BudgetAnswer } from "../../../../engines/plan/figures.ts";
import { roughDollars } from "../../../../model/rough.ts";
import type { LossStanding } from "../../../../model/scip/scip.ts";
import { formatDollars } from "../../../../model/text.ts";

const YEARS = [
  { figure: "expected_annual_loss", name: "Loss in an average year" },
  { figure: "severe_year", name: "Loss in a severe year, 1 in 100" },
] as const;

export function BudgetOutcome({ before, answer }: { before: LossStanding; answer: BudgetAnswer }) {
  const { after, cost, amount } = answer;
  return (
    <section aria-label="Outcome" aria-live="polite" className="grid gap-[0.9em] tabular-nums">
      {YEARS.map(({ figure, name }) => (
        <div key={figure}>
          <p className="text-on-ink">{name}</p>
          <p className="flex flex-wrap items-baseline justify-between gap-x-[0.5em]">
            <strong className="font-serif text-[1.9em] leading-tight font-semibold text-accent-on-ink">
              {roughDollars(after[figure])}
            </strong>{" "}
            <span>{roughDollars(before[figure])} today</span>
          </p>
          <div aria-hidden className="h-[0.5em] rounded-full bg-on-ink/30">
            <div
              className="h-full rounded-full bg-accent-on-ink motion-safe:transition-[width]"
              style={{ width: `${100 * Math.min(after[figure] / before[figure] || 0, 1)}%` }}
            />
          </div>
        </div>
      ))}
      <p>
        Spends {formatDollars(cost)},{" "}
        {cost > amount ? (
          <strong className="font-semibold text-marker">{formatDollars(cost - amount)} over budget</strong>
        ) : (
          <span className="text-on-ink">with {formatDollars(amount - cost)} left</span>
        )}
      </p>
    </section>
  );
}
