import { ListChecks } from "lucide-react";
import { isAdvised } from "../../../engines/loss/investments.ts";
import type { Investment } from "../../../model/estimate.ts";
import { ADVICE_NAMES } from "../../../model/estimate-wording.ts";
import { roughDollars, roughRange } from "../../../model/rough.ts";
import { plural } from "../../../model/text.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Panel } from "../../ui/panel.tsx";
import type { ViewProps } from "./estimate-view.tsx";
import { FigureTable } from "./figure-table.tsx";
import { Figures } from "./figures.tsx";
import { LossCurve } from "./loss-curve.tsx";

const paysBack = (each: Investment) => isAdvised(each) && each.expected_loss_removed >= each.cost;

export function InvestmentsView({ estimate, clientId }: ViewProps) {
  const { investments, all_investments: all, expected_annual_loss, severe_year, uncertainty } = estimate;
  const [advised, open] = [investments.filter(isAdvised), investments.filter((each) => !isAdvised(each))];
  const payers = investments.filter(paysBack).length;
  const removed = all.expected_loss_removed;

  return (
    <>
      {advised.length === 0 ? (
        <div className="card">
          <EmptyState
            icon={ListChecks}
            title="Nothing to buy so far"
            text="Muster advises spending only on a control that is known to be missing or partial."
          >
            {clientId && open.length > 0 && <ButtonLink to="?tab=questionnaire">Go to Questionnaire</ButtonLink>}
          </EmptyState>
        </div>
      ) : (
        <>
          <Panel title="What Each Gap Costs to Close">
            <p className="border-b px-4 py-3 font-serif text-base leading-relaxed sm:px-5">
              The best value comes first.{" "}
              {payers > 0
                ? `The ${payers === 1 ? "shaded one removes" : `${payers} shaded ones each remove`} more loss in an average year than the first year’s cost. The case for the others is the severe year.`
                : "None removes more in an average year than its first year costs, so the case for each is the severe year, or a duty to customers and regulators."}
            </p>
            <InvestmentTable label="Controls to add or finish" investments={advised} />
          </Panel>
          <Panel title={`${plural(advised.length, "Control")} Together`}>
            <Figures
              figures={[
                { name: "First year’s cost", value: roughDollars(all.cost), note: "An assumption, not a quote" },
                {
                  name: "Expected annual loss after",
                  value: roughDollars(expected_annual_loss - removed),
                  note: `from ${roughDollars(expected_annual_loss)}`,
                },
                {
                  name: "Severe year after",
                  value: roughDollars(severe_year - all.severe_year_removed),
                  note: `from ${roughDollars(severe_year)}`,
                },
              ]}
            >
              Together they could remove {roughRange({ low: removed / uncertainty, high: removed * uncertainty })} a
              year. Few firms would do all at once: start from the top of the list. Controls overlap, so their savings
              do not simply add up.
            </Figures>
            <LossCurve curve={estimate.exceedance} after={all.exceedance} start={severe_year} />
          </Panel>
        </>
      )}
      {open.length > 0 && (
        <Panel title="Find Out First">
          <p className="border-b px-4 py-3 text-muted sm:px-5">
            The client may have these already, so none is advice to spend. The figures show which to ask about first.
          </p>
          <InvestmentTable label="Controls to ask about" investments={open} />
        </Panel>
      )}
    </>
  );
}

function InvestmentTable({ label, investments }: { label: string; investments: Investment[] }) {
  return (
    <FigureTable
      label={label}
      headers={["Control", "First year’s cost", "Removes from an average year", "Removes from a severe year"]}
      rows={investments.map((each) => ({
        id: each.control,
        isMarked: paysBack(each),
        cells: [
          <>
            {each.name}
            <span className="block text-xs font-normal text-muted">{ADVICE_NAMES[each.advice]}</span>
          </>,
          ...[each.cost, each.expected_loss_removed, each.severe_year_removed].map(roughDollars),
        ],
      }))}
    />
  );
}
