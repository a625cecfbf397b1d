import { Projector } from "lucide-react";
import { roughDollars } from "../../../model/rough.ts";
import type { Scip } from "../../../model/scip/scip.ts";
import { bestValueIn, isEssential, needsFunding } from "../../../model/scip/standing.ts";
import { formatDollars, plural } from "../../../model/text.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { formatDate } from "../../ui/format.ts";
import { Panel } from "../../ui/panel.tsx";
import { Figures } from "../estimates/figures.tsx";
import { LossCurve } from "../estimates/loss-curve.tsx";
import { budgetPath } from "./paths.ts";

function fundingText({ budget, actions }: Scip): string {
  const wanted = actions.filter(needsFunding);
  const left = wanted.filter(({ is_deferred }) => is_deferred);
  const essential = left.filter(isEssential).length;
  if (wanted.length === 0) return "No action is waiting for money.";
  if (!budget) return `No budget has been agreed, so this counts ${plural(wanted.length - left.length, "action")}.`;
  const agreed = `The budget of ${formatDollars(budget.amount)}, agreed on ${formatDate(budget.agreed_at)}, funds ${wanted.length - left.length} of ${plural(wanted.length, "action")}.`;
  if (essential === 0) return agreed;
  return `${agreed} Of those not funded, ${essential} ${essential === 1 ? "is" : "are"} critical, or required by law or contract.`;
}

export function LossPanel({ plan }: { plan: Scip }) {
  const { cost, before, after } = plan.outcome;
  const first = bestValueIn(plan).map(({ title }) => title);
  const change = (figure: "expected_annual_loss" | "severe_year") => ({
    value: roughDollars(after[figure]),
    note: `from ${roughDollars(before[figure])} today`,
  });
  return (
    <Panel
      title="Loss Before and After"
      action={
        <ButtonLink small icon={Projector} to={budgetPath(plan.client_id)}>
          {plan.budget ? "Open Budget" : "Decide Budget"}
        </ButtonLink>
      }
    >
      <div className="grid xl:grid-cols-2 xl:[&>figure]:border-t-0 xl:[&>figure]:border-l">
        <div className="@container">
          <Figures
            figures={[
              {
                name: plan.actions.some(({ status }) => status === "done") ? "Still to spend" : "First year’s cost",
                value: formatDollars(cost),
                note: "Not a quote",
              },
              { name: "An average year after", ...change("expected_annual_loss") },
              { name: "A severe year after", ...change("severe_year") },
            ]}
          >
            {fundingText(plan)}
          </Figures>
          {first.length > 0 && (
            <p className="px-4 pb-4 leading-relaxed sm:px-5">
              <span className="font-medium">Where to begin.</span> These remove the most loss for their cost:{" "}
              {first.join("; ")}.
            </p>
          )}
          <p className="px-4 pb-5 leading-relaxed text-muted sm:px-5">
            A severe year is the worst in a hundred. Losses come from the estimate under Financial Impact, and each cost
            is the middle of a range. Actions overlap, so together they remove less than their sum.
          </p>
        </div>
        <LossCurve curve={before.exceedance} after={after.exceedance} start={before.severe_year} />
      </div>
    </Panel>
  );
}
