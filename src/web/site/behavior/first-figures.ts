import { type CALCULATOR_FIGURES, PRECAUTIONS } from "../../../content/site/calculator.ts";
import { incidentCosting } from "../../../engines/loss/incident.ts";
import { simulate } from "../../../engines/loss/simulation.ts";
import { readAmount } from "../../../model/amounts.ts";
import { isWithin } from "../../../model/assumption-rules.ts";
import type { Industry } from "../../../model/client.ts";
import { roughDays, roughDollars, roughOdds } from "../../../model/rough.ts";

export interface Answers {
  industry: Industry;
  revenue: string;
  precautions: keyof typeof PRECAUTIONS;
}

/** Below this, "500" more likely means thousands. The claims studies stop at the upper end. */
const REVENUE = { unit: "dollars", min: 10_000, max: 2e9 } as const;

/** The calculator's result, or what is wrong with the revenue. */
export function firstFigures({ industry, revenue: typed, precautions }: Answers) {
  const revenue = Math.round(readAmount(typed));
  if (!isWithin(revenue, REVENUE))
    return {
      error: `Please give an amount from ${roughDollars(REVENUE.min)} to ${roughDollars(REVENUE.max)}, such as 6 million.`,
    };

  const { whole, each, threats, firm } = simulate({ industry, revenue, controls: PRECAUTIONS[precautions] });
  const kind = threats.findIndex(({ model }) => model.threat === "ransomware");
  const [threat, exposure] = [threats[kind], each[kind]];
  const days = threat && exposure ? incidentCosting(exposure.per_incident.p50, threat, firm).days_down : 0;
  const { p05, p50, p95 } = whole.per_incident;
  const figures: Record<keyof typeof CALCULATOR_FIGURES, string> = {
    typical: roughDollars(p50),
    severe: roughDollars(p95),
    chance: roughOdds(whole.annual_probability),
    days: roughDays(days),
  };
  return {
    figures,
    sentence: `Nine incidents in ten would cost you between ${roughDollars(p05)} and ${roughDollars(p95)}, before insurance. This comes from insurers’ claims studies and our own assumptions, and with so few answers it could be out by a factor of three.`,
    message: `I tried your calculator (industry: ${industry}; revenue: ${roughDollars(revenue)}; two-step sign-in and tested backups: ${precautions.toLowerCase()}). It put a typical incident at ${figures.typical} and a severe one at ${figures.severe}. I would like a closer estimate.`,
  };
}
