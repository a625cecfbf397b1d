import type { Exposure, LossSummary, Spread } from "../../model/estimate.ts";
import { mean, rising, sharesOf, spreadOf, sum } from "./statistics.ts";
import { exceedanceOf, severeYearOf, type Timeline, yearlyTotals } from "./years.ts";

export const chanceOfAny = (frequency: number) => -Math.expm1(-frequency);

const exposureOf = (frequency: number, per_incident: Spread): Exposure => ({
  expected_annual_loss: frequency * per_incident.mean,
  annual_probability: chanceOfAny(frequency),
  frequency,
  per_incident,
});

/** What some kinds of incident come to, together and each alone. `costs` holds each kind's sample, and `means` their true means. */
export function summarize(frequencies: number[], costs: Float64Array[], timeline: Timeline, means = costs.map(mean)) {
  const samples = costs.map(rising);
  const totals = yearlyTotals(timeline, costs);
  const whole: LossSummary = {
    ...exposureOf(sum(frequencies), spreadOf(samples, sharesOf(frequencies), means)),
    severe_year: severeYearOf(totals),
    exceedance: exceedanceOf(totals),
    currency: "USD",
    years: timeline.years,
    seed: timeline.seed,
  };
  return {
    totals,
    whole,
    each: samples.map((sample, kind) =>
      exposureOf(frequencies[kind] as number, spreadOf([sample], [1], [means[kind] as number])),
    ),
  };
}

export const toSixDigits = (value: number) => Number(value.toPrecision(6));

export const roundSpread = ({ mean, p05, p50, p95 }: Spread, round: (value: number) => number): Spread => ({
  mean: round(mean),
  p05: round(p05),
  p50: round(p50),
  p95: round(p95),
});

export function roundExposure<Some extends Exposure>(exposure: Some, round = Math.round): Some {
  return {
    ...exposure,
    expected_annual_loss: round(exposure.expected_annual_loss),
    annual_probability: toSixDigits(exposure.annual_probability),
    frequency: toSixDigits(exposure.frequency),
    per_incident: roundSpread(exposure.per_incident, round),
  };
}
