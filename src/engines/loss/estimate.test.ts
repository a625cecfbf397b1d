import { expect, test } from "vitest";
import { estimateLoss } from "./estimate.ts";
import { everyControl, everyThreat } from "./testing/profiles.ts";

const FIRM = { industry: "Other", revenue: 10e6, years: 20_000 };
const estimateWith = (changes) => estimateLoss({ ...FIRM, ...changes });
const usual = estimateWith({});
const assumptionIn = (result, id) => result.assumptions.find((each) => each.id === id);
const investmentIn = (result, id) => result.investments.find(({ control }) => control === id);

test("industry and size are enough, and the range narrows as more is known", () => {
  const bare = estimateLoss({ industry: "Retail", size: "Mid-size", years: 1_000 });
  const known = estimateWith({ records: 5_000, controls: everyControl("partial") });

  expect(bare).toMatchObject({ revenue: 40e6, uncertainty: 3, controls_known: 0 });
  expect(bare.cautions).toContain("Revenue is not known, and is taken to be $40 million.");
  expect(known).toMatchObject({ uncertainty: 2, cautions: [] });
});

test("another seed gives other years and nearly the same average", () => {
  const other = estimateWith({ seed: 2 });

  expect(other.exceedance).not.toEqual(usual.exceedance);
  expect(other.expected_annual_loss / usual.expected_annual_loss).toBeCloseTo(1, 1);
});

test.each([300_000, 10e6, 1e9])(
  "at a revenue of %d, every control in place still leaves a third of the usual loss",
  (revenue) => {
    const [best, middling] = ["in-place", "unknown"].map((state) =>
      estimateWith({ revenue, controls: everyControl(state) }),
    );

    expect(best.expected_annual_loss / middling.expected_annual_loss).toSatisfy(
      (share) => share > 1 / 3 && share < 0.7,
    );
    expect(best.frequency).toBeGreaterThan(assumptionIn(best, "claims_floor").value);
    expect(best.investments).toEqual([]);
  },
);

test("a worse open finding costs more, even against a control that is in place", () => {
  const losses = [undefined, "low", "medium", "high", "critical"].map(
    (mfa) => estimateWith({ controls: { mfa: "in-place" }, open_findings: { mfa } }).expected_annual_loss,
  );

  for (const [index, loss] of losses.slice(1).entries()) expect(loss).toBeGreaterThan(losses[index]);
});

test("an investment removes what having the control would, and together they remove less than their sum", () => {
  const controls = { mfa: "missing", backups: "missing", patching: "partial" };
  const before = estimateWith({ controls });
  const removed = Object.keys(controls).map((control) => investmentIn(before, control).expected_loss_removed);

  const withBackups = estimateWith({ controls: { ...controls, backups: "in-place" } });

  expect(Math.abs(before.expected_annual_loss - withBackups.expected_annual_loss - removed[1])).toBeLessThanOrEqual(1);
  expect(before.all_investments.expected_loss_removed).toBeGreaterThan(Math.max(...removed));
  expect(before.all_investments.expected_loss_removed).toBeLessThan(removed[0] + removed[1] + removed[2]);
});

test.each([
  ["the worst multiple is reached", { worst_multiple: 1.2 }],
  ["frequencies are set below the insurer's", everyThreat("frequency", 0.0005)],
])("a missing control is still worth something when %s", (_, assumptions) => {
  const result = estimateWith({ controls: everyControl("missing"), assumptions });

  expect(investmentIn(result, "patching").expected_loss_removed).toBeGreaterThan(result.expected_annual_loss / 200);
});

test("missing controls multiply incidents by no more than the worst multiple", () => {
  const result = estimateWith({ controls: everyControl("missing"), assumptions: { worst_multiple: 1.2 } });

  expect(result.frequency / usual.frequency).toSatisfy((multiple) => multiple > 1.1 && multiple <= 1.2);
});

test("missing controls lift neither the ceiling nor the longest outage", () => {
  const assumptions = { ceiling: 50_000, ...everyThreat("days", 100) };

  const { per_incident, days_down } = estimateWith({ controls: everyControl("missing"), assumptions });

  expect(per_incident.p95).toBe(50_000);
  expect(days_down.p95).toBe(180);
});

test("ten times the records doubles notification, and the number of staff does not change it", () => {
  const notificationFor = (records, employees) =>
    assumptionIn(estimateWith({ records, employees }), "data-breach.notification").value;

  expect(notificationFor(100_000, 50) / notificationFor(10_000, 50)).toBeCloseTo(2, 1);
  expect(notificationFor(10_000, 500)).toBe(notificationFor(10_000, 50));
});

test("every assumption is listed once, and typing them all back in changes no figure", () => {
  const assumptions = Object.fromEntries(usual.assumptions.map(({ id, value }) => [id, value]));

  const again = estimateWith({ assumptions });

  expect(Object.keys(assumptions)).toHaveLength(usual.assumptions.length);
  // Typed-in facts count as known, so the old, wider uncertainty now differs from its standard.
  const cautions = ["1 assumption is overridden.", ...usual.cautions];
  expect({ ...again, assumptions: [] }).toEqual({ ...usual, assumptions: [], cautions });
});

test("a figure that is called published or derived names its source", () => {
  const sourced = usual.assumptions.filter(({ basis }) => basis === "published" || basis === "derived");

  expect(sourced.length).toBeGreaterThan(5);
  expect(sourced.filter(({ source }) => !source)).toEqual([]);
});

test("the limit holds for the year, so a second claim gets only what the first left", () => {
  const fixedCost = Object.assign(
    ...["frequency", "days", "exposure_chance", "lost_customers"].map((figure) => everyThreat(figure, 0)),
    { spread: 0, part_spread: 0, "ddos.frequency": 1, "ddos.response": 70_000 },
  );

  const { insurance } = estimateWith({
    assumptions: fixedCost,
    insurance: { limit: 100_000, retention: 10_000, waiting_hours: 0 },
  });

  // One incident, which pays 60,000, comes in 36.8% of years. Two or more come in 26.4%.
  expect(insurance.exhaustion_per_incident).toBe(0);
  expect(insurance.exhaustion_probability).toBeCloseTo(0.264, 2);
  expect(insurance.insurer_pays / (0.368 * 60_000 + 0.264 * 100_000)).toBeCloseTo(1, 1);
});
