import { expect, test } from "vitest";
import { estimateLoss } from "./estimate.ts";

test("lifting the sub-limits gives what a policy without them gives", () => {
  const insuranceWith = (terms) =>
    estimateLoss({
      industry: "Retail",
      years: 20_000,
      insurance: { limit: 1e6, retention: 0, waiting_hours: 0, ...terms },
    }).insurance;
  const [capped, plain] = [insuranceWith({ fraud_sublimit: 20_000 }), insuranceWith({})];

  expect(plain).toMatchObject({ ...capped.without_sublimits, without_sublimits: null });
  expect(plain.client_pays).toBeLessThan(capped.client_pays);
});
