import type { ScenarioProfile } from "../../model/loss-profile.ts";
import { lognormalDraws, randomFrom } from "./random.ts";
import { roundExposure, summarize, toSixDigits } from "./summary.ts";
import { DEFAULT_SEED, sampleSize, timelineOf } from "./years.ts";

/** Standard deviations from a normal's 5th percentile to its 95th. */
const NINETY_PERCENT_SPAN = 3.289707;

/** Each scenario's sample of losses, and the years in which they fall. */
export function simulateScenarios({ scenarios, ...settings }: ScenarioProfile) {
  const size = sampleSize(settings, scenarios.length);
  const frequencies = scenarios.map(({ frequency }) => frequency);
  const timeline = timelineOf(frequencies, size, settings);
  const lognormals = scenarios.map(({ loss: { p05, p95 } }) => {
    const sigma = Math.log(p95 / p05) / NINETY_PERCENT_SPAN;
    return { sigma, mean: Math.sqrt(p05 * p95) * Math.exp(sigma ** 2 / 2) };
  });
  const costs = lognormals.map(({ sigma, mean }, kind) =>
    lognormalDraws(size, sigma, randomFrom(settings.seed ?? DEFAULT_SEED, kind)).map((draw) => draw * mean),
  );
  // A wide lognormal's mean rests on losses too rare for any sample, so it is taken from the formula.
  return { frequencies, costs, timeline, means: lognormals.map(({ mean }) => mean) };
}

/** Bare scenarios, each with a frequency and a lognormal loss. They may be in any unit, so small sums keep their fractions. */
export function estimateScenarios(profile: ScenarioProfile) {
  const { frequencies, costs, timeline, means } = simulateScenarios(profile);
  const { whole, each } = summarize(frequencies, costs, timeline, means);
  const round = (amount: number) => (amount < 1_000 ? toSixDigits(amount) : Math.round(amount));
  return {
    ...roundExposure(whole, round),
    severe_year: round(whole.severe_year),
    scenarios: each.map((exposure, kind) => ({
      name: profile.scenarios[kind]?.name as string,
      ...roundExposure(exposure, round),
    })),
  };
}
