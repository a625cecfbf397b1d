import { chanceOfAny } from "../../../engines/loss/summary.ts";
import { COST_PART_NAMES } from "../../../model/cost-part.ts";
import type { Estimate } from "../../../model/estimate.ts";
import { downFor } from "../../../model/estimate-wording.ts";
import { roughDays, roughDollars, roughOdds, roughPercent, shortDollars } from "../../../model/rough.ts";
import { Panel } from "../../ui/panel.tsx";
import type { ViewProps } from "./estimate-view.tsx";
import { FigureTable } from "./figure-table.tsx";
import { Bar, Bars, dollarRows, Figures } from "./figures.tsx";
import { LossCurve } from "./loss-curve.tsx";
import { OneIncident } from "./one-incident.tsx";
import { SecondOpinion } from "./second-opinion.tsx";

export function BreachCostView({ estimate, clientId }: ViewProps) {
  const { per_incident: cost, days_down: days, threats, parts } = estimate;
  const [worst] = threats.toSorted((a, b) => b.typical.days_down - a.typical.days_down);
  const partRows = dollarRows(COST_PART_NAMES, parts);

  return (
    <>
      <Panel title="What One Incident Would Cost">
        <Figures
          figures={[
            { name: "Typical", value: roughDollars(cost.p50), note: downFor(days.p50) },
            { name: "Average", value: roughDollars(cost.mean), note: downFor(days.mean) },
            { name: "Severe (1 incident in 20)", value: roughDollars(cost.p95), note: downFor(days.p95) },
          ]}
        >
          Nine incidents in ten would cost between {roughDollars(cost.p05)} and {roughDollars(cost.p95)}.{" "}
          {cost.mean > cost.p50 * 1.2 && "A few very bad ones pull the average up. "}
          {worst &&
            `${worst.name} is the threat that stops work longest: ${roughDays(worst.typical.days_down)} in a typical case.`}
        </Figures>
        <OneIncident threats={threats} />
      </Panel>
      <AnyYear estimate={estimate} />
      {clientId && <SecondOpinion clientId={clientId} estimate={estimate} />}
      <Panel title="Where the Money Goes">
        <div className="p-4 sm:p-5">
          <p className="mb-4 text-muted">Of the average incident’s {roughDollars(cost.mean)}.</p>
          <Bars rows={partRows.toSorted((a, b) => b.amount - a.amount)} />
        </div>
      </Panel>
      <Threats estimate={estimate} />
      <BesideRevenue estimate={estimate} />
    </>
  );
}

function AnyYear({ estimate }: { estimate: Estimate }) {
  const { annual_probability: chance, expected_annual_loss: loss, severe_year, ranges, exceedance } = estimate;
  const between = ({ low, high }: { low: number; high: number }, show: (value: number) => string) =>
    `Could be ${show(low)} to ${show(high)}`;
  return (
    <Panel title="What a Year Could Bring">
      <Figures
        figures={[
          {
            name: "Chance of an incident",
            value: roughPercent(chance),
            note: between(ranges.annual_probability, roughPercent),
          },
          {
            name: "Expected annual loss",
            value: roughDollars(loss),
            note: between(ranges.expected_annual_loss, roughDollars),
          },
          { name: "Severe year", value: roughDollars(severe_year), note: "1 year in 100 is worse" },
        ]}
      >
        The chance of an incident in the next twelve months is {roughOdds(chance)}, and over five years{" "}
        {roughPercent(1 - (1 - chance) ** 5)}. Spread over good years and bad, incidents cost about {roughDollars(loss)}{" "}
        a year.
        {chance > 0 &&
          ` The chance of a severe incident (${roughDollars(estimate.per_incident.p95)} or more) is ${roughOdds(chanceOfAny(estimate.frequency / 20))} a year.`}
      </Figures>
      <LossCurve curve={exceedance} start={severe_year} />
    </Panel>
  );
}

function Threats({ estimate: { threats } }: { estimate: Estimate }) {
  const largest = threats[0]?.expected_annual_loss ?? 0;
  return (
    <Panel title="The Threats, Ranked">
      <FigureTable
        label="Threats"
        headers={["Threat", "Chance a year", "Typical to severe", "Expected annual loss"]}
        rows={threats.map(({ threat, name, annual_probability, per_incident, expected_annual_loss }) => ({
          id: threat,
          cells: [
            name,
            roughPercent(annual_probability),
            `${shortDollars(per_incident.p50)}–${shortDollars(per_incident.p95)}`,
            <span
              key="loss"
              className="grid items-center gap-x-3 @max-lg:*:first:hidden @lg:grid-cols-[minmax(3rem,1fr)_5.5rem]"
            >
              <Bar share={expected_annual_loss / largest} />
              <span className="font-medium">{roughDollars(expected_annual_loss)}</span>
            </span>,
          ],
        }))}
      />
    </Panel>
  );
}

function BesideRevenue({
  estimate: { revenue, expected_annual_loss, per_incident, severe_year },
}: {
  estimate: Estimate;
}) {
  const losses = {
    "Expected annual loss": expected_annual_loss,
    "A typical incident": per_incident.p50,
    "A severe year": severe_year,
    "A severe incident": per_incident.p95,
  };
  const rows = Object.entries(losses).map(([name, amount]) => ({ name, amount, text: roughPercent(amount / revenue) }));
  return (
    <Panel title="Beside Revenue">
      <div className="p-4 sm:p-5">
        <p className="mb-4 text-muted">
          As shares of a year’s {roughDollars(revenue)}. A severe incident equals the revenue of{" "}
          {roughDays(Math.max((365 * per_incident.p95) / revenue, 0.1))}.
        </p>
        <Bars rows={rows.toSorted((a, b) => a.amount - b.amount)} whole={revenue} />
      </div>
    </Panel>
  );
}
