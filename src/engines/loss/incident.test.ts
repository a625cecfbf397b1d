import { expect, test } from "vitest";
import { estimateLoss } from "./estimate.ts";
import { adjustIncident } from "./incident.ts";

const INCIDENT = {
  total: 100_000,
  parts: {
    response: 30_000,
    lost_income: 59_000,
    ransom_or_fraud: 0,
    notification: 4_000,
    legal: 5_000,
    lost_customers: 2_000,
  },
  days_down: 5.9,
  daily_loss: 10_000,
  ransom_demand: 80_000,
};

test("each day more or less moves the lost income by a day's loss, down to nothing", () => {
  const after = (extraDays) => adjustIncident(INCIDENT, { extraDays });

  expect(after(3)).toMatchObject({ days_down: 8.9, total: 130_000, parts: { lost_income: 89_000 } });
  expect(after(-2)).toMatchObject({ days_down: 3.9, total: 80_000, parts: { lost_income: 39_000 } });
  expect(after(-10)).toMatchObject({ days_down: 0, total: 41_000, parts: { lost_income: 0 } });
  expect(after(0)).toEqual(INCIDENT);
});

test("a ransom is paid once, and can be refused again", () => {
  const paid = adjustIncident(INCIDENT, { ransomPaid: true });

  expect(paid).toMatchObject({ total: 180_000, parts: { ransom_or_fraud: 80_000 } });
  expect(adjustIncident(paid, { ransomPaid: true })).toEqual(paid);
  expect(adjustIncident(paid, { ransomPaid: false })).toEqual(INCIDENT);
});

test("refusing to pay does not bring stolen money back", () => {
  const fraud = { ...adjustIncident(INCIDENT, { ransomPaid: true }), ransom_demand: 0 };

  expect(adjustIncident(fraud, { ransomPaid: false })).toEqual(fraud);
});

const ransomwareAt = (profile) =>
  estimateLoss({ industry: "Retail", years: 1_000, ...profile }).threats.find(({ threat }) => threat === "ransomware");

test("a typical ransomware incident leaves the ransom unpaid, unless most are paid", () => {
  const usual = ransomwareAt({}).typical;
  const paying = ransomwareAt({ assumptions: { "ransomware.payment_chance": 1 } }).typical;

  expect(usual.parts.ransom_or_fraud).toBe(0);
  expect(usual.ransom_demand).toBeGreaterThan(0);
  expect(usual.parts.lost_income / usual.daily_loss).toBeCloseTo(usual.days_down, 1);
  expect(paying.parts.ransom_or_fraud).toBe(paying.ransom_demand);
  expect(adjustIncident(paying, { ransomPaid: true })).toEqual(paying);
});

test("a cost that only the unlikely course brings is put under its own part", () => {
  const none = ["days", "response", "exposure_chance", "lost_customers"].map((figure) => [`ransomware.${figure}`, 0]);

  const { severe } = ransomwareAt({ assumptions: Object.fromEntries(none) });

  expect(severe.total).toBeGreaterThan(0);
  expect(severe.parts.ransom_or_fraud).toBe(severe.total);
});

test("no demand is above the most that an incident can cost", () => {
  expect(ransomwareAt({ revenue: 50_000, assumptions: { "ransomware.payment": 1e6 } }).severe.ransom_demand).toBe(
    50_000,
  );
});
