import fc from "fast-check";
import { expect, test } from "vitest";
import { ASSUMPTION_RULES } from "../../model/assumption-rules.ts";
import { estimate } from "../../model/estimate.ts";
import { estimateLoss } from "./estimate.ts";
import { isAdvised } from "./investments.ts";
import { simulate } from "./simulation.ts";
import { sum } from "./statistics.ts";
import { anyControl, anyInsuredProfile, anyProfile, everyControl, everyThreat, holds } from "./testing/profiles.ts";

const totalOf = (parts) => sum(Object.values(parts));
const expectedLossOf = (profile) => simulate(profile).whole.expected_annual_loss;
/** Leaves room only for the last bits of a floating-point sum. */
const expectNoMore = (after, before) => expect(after).toBeLessThanOrEqual(before * (1 + 1e-12));

const numbersIn = (value) =>
  typeof value === "number"
    ? [value]
    : value && typeof value === "object"
      ? Object.values(value).flatMap(numbersIn)
      : [];

function expectSound(result) {
  expect(estimate.parse(result)).toEqual(result);
  expect(numbersIn(result).filter((value) => !(Number.isFinite(value) && value >= 0))).toEqual([]);

  expect(totalOf(result.parts)).toBe(result.per_incident.mean);
  expect(sum(result.threats.map((threat) => threat.expected_annual_loss))).toBe(result.expected_annual_loss);
  for (const { parts, total } of result.threats.flatMap(({ typical, severe }) => [typical, severe]))
    expect(totalOf(parts)).toBe(total);
  const { insurance } = result;
  for (const cover of [insurance, ...insurance.other_limits])
    expect(cover.insurer_pays + cover.client_pays).toBe(result.expected_annual_loss);
  for (const { insurer_pays, kept, total } of insurance.severe_incidents)
    expect(insurer_pays + totalOf(kept)).toBe(total);

  const chances = [result.annual_probability, ...result.exceedance.map(({ probability }) => probability)];
  expect(Math.max(...chances, insurance.exhaustion_per_incident)).toBeLessThanOrEqual(1);
  expect(chances.slice(1)).toEqual(chances.slice(1).sort((a, b) => b - a));
}

test("any profile gives finite figures in the promised shape, whose parts sum to the whole", () => {
  holds(60, anyProfile, (profile) => expectSound(estimateLoss(profile)));
});

const allAt = (end) => Object.fromEntries([...ASSUMPTION_RULES].map(([id, rule]) => [id, end(rule)]));
const NO_COSTS = Object.assign(
  ...["days", "response", "payment", "notification", "legal", "lost_customers"].map((each) => everyThreat(each, 0)),
);

test.each([
  ["every assumption at its least", allAt(({ min }) => min)],
  ["every assumption at its most", allAt(({ max }) => max)],
  ["every assumption a hair above its least", allAt(({ min }) => min + Number.MIN_VALUE)],
  ["no incidents", everyThreat("frequency", 0)],
  ["incidents that cost nothing", NO_COSTS],
  ["costs too small to halve", { ...NO_COSTS, ...everyThreat("response", Number.MIN_VALUE) }],
])("so does a profile with %s", (_, assumptions) => {
  expectSound(estimateLoss({ industry: "Other", controls: everyControl("missing"), assumptions, years: 1_000 }));
});

test("a better control never raises the expected annual loss", () => {
  holds(60, anyProfile, anyControl, (profile, control) => {
    const [missing, partial, unknown, inPlace] = ["missing", "partial", "unknown", "in-place"].map((state) =>
      expectedLossOf({ ...profile, controls: { ...profile.controls, [control]: state } }),
    );

    for (const between of [partial, unknown]) {
      expectNoMore(between, missing);
      expectNoMore(inPlace, between);
    }
  });
});

test("closing the findings never raises the expected annual loss", () => {
  holds(30, anyProfile, (profile) => {
    expectNoMore(expectedLossOf({ ...profile, open_findings: {} }), expectedLossOf(profile));
  });
});

test("a higher limit never raises what the client pays", () => {
  holds(25, anyInsuredProfile, fc.integer({ min: 101, max: 1_000 }), (profile, percent) => {
    const limit = Math.min(Math.round((profile.insurance.limit * percent) / 100), 10e9);
    const before = estimateLoss(profile).insurance;
    const after = estimateLoss({ ...profile, insurance: { ...profile.insurance, limit } }).insurance;

    const [half, twice, fiveTimes] = before.other_limits;
    for (const [lower, higher] of [
      [before, after],
      [half, before],
      [before, twice],
      [twice, fiveTimes],
    ]) {
      expect(higher.client_pays).toBeLessThanOrEqual(lower.client_pays);
      expect(higher.client_pays_severe_year).toBeLessThanOrEqual(lower.client_pays_severe_year);
    }
  });
});

test("the same seed gives the same answer", () => {
  holds(10, anyProfile, (profile) => {
    expect(estimateLoss(structuredClone(profile))).toEqual(estimateLoss(profile));
  });
});

test("only a control known to be missing or partial, with no conflict, is advised for purchase", () => {
  holds(25, anyProfile, (profile) => {
    const { investments, all_investments } = estimateLoss(profile);
    const wanting = Object.entries(profile.controls ?? {})
      .filter(([control, state]) => ["missing", "partial"].includes(state) && !profile.unsettled?.includes(control))
      .flatMap(([control]) => (control === "insurance" ? [] : control));

    const advised = investments.filter(isAdvised);

    expect(advised.map(({ control }) => control).sort()).toEqual(wanting.sort());
    expect(all_investments.cost).toBe(sum(advised.map(({ cost }) => cost)));
  });
});
