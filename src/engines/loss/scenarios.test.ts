import { describe, expect, test } from "vitest";
import { estimateScenarios, simulateScenarios } from "./scenarios.ts";
import { mean } from "./statistics.ts";
import { yearlyTotals } from "./years.ts";

const scenario = (frequency, p05, p95) => ({ name: "A loss", frequency, loss: { p05, p95 } });
const sigmaOf = (p05, p95) => Math.log(p95 / p05) / 3.289707;
const YEARS = 400_000;

// The results that Netflix's riskquant publishes in its README and tests, and how far it rounded each.
describe("riskquant's results", () => {
  test.each([
    [0.1, 1e5, 1e6, 40_400.128269, 0],
    [0.1, 1e7, 1e9, 26_600_000, 50_000],
    [0.05, 5e6, 5e7, 1_010_000, 5_000],
    [3, 1, 10, 12.120038481, 0],
  ])("%d a year, costing %d to %d, comes to %d a year", (frequency, p05, p95, published, rounding) => {
    const profile = { scenarios: [scenario(frequency, p05, p95)], years: YEARS };
    // The variance of a compound Poisson year is the rate times the mean square of one loss.
    const standardError = Math.sqrt((frequency * p05 * p95 * Math.exp(2 * sigmaOf(p05, p95) ** 2)) / YEARS);

    const { timeline, costs } = simulateScenarios(profile);
    const [simulated, reported] = [
      mean(yearlyTotals(timeline, costs)),
      estimateScenarios(profile).expected_annual_loss,
    ];

    expect(Math.abs(simulated - published)).toBeLessThan(3 * standardError + rounding);
    expect(Math.abs(reported - published)).toBeLessThan(published * 1e-5 + rounding);
  });

  test("one loss of 635,000 to 19,000,000 averages 5,922,706.83", () => {
    const [profile, published] = [{ scenarios: [scenario(1, 635_000, 19e6)], years: YEARS }, 5_922_706.8335];

    const [losses] = simulateScenarios(profile).costs;

    const standardError = published * Math.sqrt(Math.expm1(sigmaOf(635_000, 19e6) ** 2) / losses.length);
    expect(Math.abs(mean(losses) - published)).toBeLessThan(3 * standardError);
    expect(estimateScenarios(profile).per_incident.mean).toBe(Math.round(published));
  });
});

test("the percentiles that were given come back, with the median between them", () => {
  const { p05, p50, p95 } = estimateScenarios({ scenarios: [scenario(1, 1e4, 1e6)] }).per_incident;

  for (const ratio of [p05 / 1e4, p50 / 1e5, p95 / 1e6]) expect(ratio).toBeCloseTo(1, 2);
});

test("the years hold Poisson counts, and quiet years stay in the curve", () => {
  const { exceedance, annual_probability, severe_year } = estimateScenarios({ scenarios: [scenario(0.5, 100, 100)] });
  const chanceOf = (loss) => exceedance.find((point) => point.loss === loss).probability;

  expect(annual_probability).toBeCloseTo(0.393469, 6);
  expect(chanceOf(100)).toBeCloseTo(0.3935, 2);
  expect(chanceOf(200)).toBeCloseTo(0.0902, 2);
  // Three or more come in 1.4% of years, and four or more in 0.2%.
  expect(severe_year).toBe(300);
});

test("scenarios add up, and one incident's cost weighs each by its frequency", () => {
  const result = estimateScenarios({ scenarios: [scenario(0.9, 10, 10), scenario(0.1, 2_000, 2_000)] });

  expect(result).toMatchObject({ expected_annual_loss: 209, per_incident: { mean: 209, p50: 10, p95: 2_000 } });
  expect(result.scenarios).toMatchObject([{ expected_annual_loss: 9 }, { expected_annual_loss: 200 }]);
});

test("the mean of a very wide loss does not swing with the seed", () => {
  const means = [1, 2, 3].map(
    (seed) => estimateScenarios({ scenarios: [scenario(1, 1, 1e6)], years: 1_000, seed }).per_incident.mean,
  );

  for (const each of means) expect(each).toBe(Math.round(1_000 * Math.exp(sigmaOf(1, 1e6) ** 2 / 2)));
});

test("frequent incidents take fewer years, but never too few to find one year in a hundred", () => {
  expect(simulateScenarios({ scenarios: [scenario(40, 1, 2)] }).timeline.years).toBe(10_000);
  expect(simulateScenarios({ scenarios: [scenario(800, 1, 2)] }).timeline.years).toBe(1_000);
});

test("too many incidents are refused, with what to change", () => {
  const often = scenario(1_000, 1, 2);

  expect(() => estimateScenarios({ scenarios: [often], years: 50_000 })).toThrow(/20,000,000 incidents.*fewer years/);
  expect(() => estimateScenarios({ scenarios: Array(21).fill(often) })).toThrow(/lower frequencies/);
});
