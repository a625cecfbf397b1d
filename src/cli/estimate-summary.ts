import { isAdvised } from "../engines/loss/investments.ts";
import type { estimateScenarios } from "../engines/loss/scenarios.ts";
import type { Estimate, Exposure, LossSummary } from "../model/estimate.ts";
import { roughDays, roughDollars, roughOdds, roughPercent } from "../model/rough.ts";

type Row = [label: string, figure: string];

const MOST_INVESTMENTS = 3;

export function describeClient(estimate: Estimate): string {
  const { ranges, days_down, insurance, investments, threats, cautions } = estimate;
  const { low, high } = ranges.expected_annual_loss;
  const policy = `${insurance.has_policy ? "the" : "a typical"} ${roughDollars(insurance.limit)} policy`;
  return paragraphs(
    table("", [
      ...headlines(estimate, roughDollars, ` (${roughDollars(low)} to ${roughDollars(high)})`),
      ["Time down", `${roughDays(days_down.p50)} if typical, ${roughDays(days_down.p95)} if severe`],
      ["Left after insurance", `${roughDollars(insurance.client_pays)} a year, with ${policy}`],
    ]),
    table("Expected annual loss by threat", ranked(threats, roughDollars)),
    table(
      "The controls that remove the most for their cost",
      investments
        .filter(isAdvised)
        .slice(0, MOST_INVESTMENTS)
        .map(({ name, cost, expected_loss_removed }) => [
          name,
          `${roughDollars(cost)} in the first year, and removes ${roughDollars(expected_loss_removed)} a year`,
        ]),
    ),
    [...cautions, "These are estimates. --json lists every assumption and its source."].join("\n"),
  );
}

/** Scenarios may be in any unit, so their sums have no sign. */
const roughAmount = (amount: number) => amount.toLocaleString("en-US", { maximumSignificantDigits: 2 });

export const describeScenarios = (result: ReturnType<typeof estimateScenarios>) =>
  paragraphs(
    table("", headlines(result, roughAmount)),
    table("Expected annual loss by scenario", ranked(result.scenarios, roughAmount)),
  );

function headlines(summary: LossSummary, show: (amount: number) => string, range = ""): Row[] {
  const { per_incident, annual_probability, expected_annual_loss, severe_year } = summary;
  return [
    ["A typical incident", show(per_incident.p50)],
    ["A severe one (1 in 20)", show(per_incident.p95)],
    ["Chance in a year", `${roughPercent(annual_probability)} (${roughOdds(annual_probability)})`],
    ["Expected annual loss", show(expected_annual_loss) + range],
    ["A severe year (1 in 100)", show(severe_year)],
  ];
}

const ranked = (exposures: (Exposure & { name: string })[], show: (amount: number) => string) =>
  exposures
    .toSorted((a, b) => b.expected_annual_loss - a.expected_annual_loss)
    .map(({ name, expected_annual_loss }): Row => [name, show(expected_annual_loss)]);

function table(heading: string, rows: Row[]): string {
  if (rows.length === 0) return "";
  const width = Math.max(...rows.map(([label]) => label.length));
  const lines = rows.map(([label, figure]) => `${label.padEnd(width)}  ${figure}`);
  return heading ? [heading, ...lines].join("\n  ") : lines.join("\n");
}

const paragraphs = (...texts: string[]) => texts.filter(Boolean).join("\n\n");
