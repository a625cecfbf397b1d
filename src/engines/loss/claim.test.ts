import { expect, test } from "vitest";
import { byPart } from "../../model/cost-part.ts";
import { settleClaim } from "./claim.ts";

const RANSOMWARE = { threat: "ransomware", isExtortion: true };
const BREACH = { threat: "data-breach", isExtortion: true };
const FRAUD = { threat: "social-engineering", isExtortion: false };
const TERMS = {
  limit: 1_000,
  retention: 10,
  ransomware_sublimit: Infinity,
  fraud_sublimit: Infinity,
  interruption_sublimit: Infinity,
  waiting_hours: 0,
};

/** Only the sums that are not zero. */
function settle(threat, costs, terms = {}, daysDown = 4) {
  const claim = settleClaim({ ...byPart(() => 0), ...costs }, daysDown, threat, { ...TERMS, ...terms });
  return Object.fromEntries(Object.entries(claim).filter(([, amount]) => amount !== 0));
}

test("the client pays the retention, and all of a loss below it", () => {
  expect(settle(BREACH, { response: 60, notification: 30, legal: 10 })).toEqual({ paid: 90, retention: 10 });
  expect(settle(BREACH, { response: 7 })).toEqual({ retention: 7 });
});

test("the limit stands on top of the retention", () => {
  expect(settle(BREACH, { response: 1_500 })).toEqual({ paid: 1_000, retention: 10, above_limit: 490 });
});

test("lost customers are not covered, and do not use up the retention", () => {
  expect(settle(BREACH, { response: 15, lost_customers: 50 })).toEqual({ paid: 5, retention: 10, not_covered: 50 });
});

test("income lost in the waiting period is the client's", () => {
  const terms = { waiting_hours: 24 };

  expect(settle(BREACH, { lost_income: 400 }, terms, 4)).toEqual({ paid: 290, retention: 10, waiting_period: 100 });
  expect(settle(BREACH, { lost_income: 50 }, terms, 0.5)).toEqual({ waiting_period: 50 });
});

test("the fraud and lost income sub-limits each cap their own part", () => {
  const costs = { response: 20, lost_income: 80, ransom_or_fraud: 600 };

  expect(settle(FRAUD, costs, { fraud_sublimit: 250 })).toEqual({ paid: 350, retention: 10, above_sublimits: 340 });
  expect(settle(FRAUD, costs, { interruption_sublimit: 30 })).toEqual({
    paid: 650,
    retention: 10,
    above_sublimits: 40,
  });
  expect(settle(RANSOMWARE, costs, { fraud_sublimit: 250 })).toEqual({ paid: 690, retention: 10 });
});

test("the ransomware sub-limit caps all of a ransomware incident, and only the ransom in another", () => {
  const [costs, terms] = [{ response: 200, ransom_or_fraud: 300 }, { ransomware_sublimit: 100 }];

  expect(settle(RANSOMWARE, costs, terms)).toEqual({ paid: 100, retention: 10, above_sublimits: 390 });
  expect(settle(BREACH, costs, terms)).toEqual({ paid: 300, retention: 10, above_sublimits: 190 });
});
