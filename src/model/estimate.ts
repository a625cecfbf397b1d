import { z } from "zod";
import { UNITS } from "./assumption-rules.ts";
import { controlId } from "./control.ts";
import { COST_PARTS } from "./cost-part.ts";
import { controlState } from "./discovery.ts";
import { THREATS } from "./threat.ts";

// A saved estimate is stored in this shape and never rewritten, so a field that is added later must be optional.

const amount = z.number();
const chance = z.number().describe("From 0 to 1.");
const range = z.object({ low: z.number(), high: z.number() });
const parts = z.record(z.enum(COST_PARTS), amount);

const spread = z.object({
  mean: amount,
  p05: amount,
  p50: amount.describe("Typical: half are above it."),
  p95: amount.describe("Severe: one in twenty is above it."),
});

const exposure = z.object({
  frequency: z.number().describe("Incidents a year, on average."),
  annual_probability: chance.describe("Of at least one incident in a year."),
  expected_annual_loss: amount,
  per_incident: spread,
});

export const curve = z
  .array(z.object({ loss: amount, probability: chance }))
  .describe("The chance that a year costs that much or more.");

const lossSummary = exposure.extend({
  severe_year: amount.describe("What one year in a hundred exceeds."),
  exceedance: curve,
  currency: z.literal("USD"),
  years: z.int(),
  seed: z.int(),
});

export const incident = z.object({
  total: amount,
  parts,
  days_down: z.number(),
  daily_loss: amount,
  ransom_demand: amount.describe("0 where none is made. It is in the total only if parts.ransom_or_fraud is."),
});

const assumption = z.object({
  id: z.string(),
  group: z.string(),
  name: z.string(),
  unit: z.enum(UNITS),
  value: z.number(),
  standard: z.number().describe("The value when it is not overridden."),
  overridden: z.boolean(),
  basis: z.enum(["client", "published", "derived", "assumed"]).describe("Of the standard value."),
  note: z.string(),
  source: z.string().nullable(),
});

const KEPT_REASONS = ["retention", "waiting_period", "not_covered", "above_sublimits", "above_limit"] as const;
const kept = z.record(z.enum(KEPT_REASONS), amount).describe("What the client pays, by the reason.");

const cover = z.object({
  limit: amount,
  insurer_pays: amount.describe("In an average year."),
  client_pays: amount,
  client_pays_severe_year: amount,
  exhaustion_probability: chance.describe("That a year uses up the limit."),
});

const insurance = cover.extend({
  has_policy: z.boolean().describe("Without one, these figures are for a typical policy."),
  exhaustion_per_incident: chance,
  kept: kept.describe("Of an average incident."),
  severe_incidents: z.array(z.object({ threat: z.enum(THREATS), total: amount, insurer_pays: amount, kept })),
  other_limits: z.array(cover),
  without_sublimits: cover.nullable().describe("Null if the policy has none."),
});

const benefit = z.object({
  cost: amount.describe("In the first year."),
  expected_loss_removed: amount,
  severe_year_removed: amount,
});

const investment = benefit.extend({
  control: controlId,
  name: z.string(),
  state: controlState,
  advice: z.enum(["add", "finish", "settle", "ask"]).describe("Only add and finish are advice to spend."),
});

export const estimate = lossSummary
  .extend({
    revenue: amount,
    days_down: spread,
    uncertainty: z.number().describe("The factor by which an average could be out, either way."),
    ranges: z.object({ annual_probability: range, expected_annual_loss: range }),
    parts: parts.describe("Of per_incident.mean."),
    threats: z.array(
      exposure.extend({ threat: z.enum(THREATS), name: z.string(), typical: incident, severe: incident }),
    ),
    insurance,
    investments: z.array(investment).describe("Each alone, the best value first."),
    all_investments: benefit.extend({ exceedance: curve }).describe("Those to add or finish, done together."),
    controls_known: z.int(),
    cautions: z.array(z.string()),
    assumptions: z.array(assumption),
  })
  .meta({ id: "Estimate" });

export type Spread = z.infer<typeof spread>;
export type Exposure = z.infer<typeof exposure>;
export type Curve = z.infer<typeof curve>;
export type LossSummary = z.infer<typeof lossSummary>;
export type Incident = z.infer<typeof incident>;
export type Assumption = z.infer<typeof assumption>;
export type Kept = z.infer<typeof kept>;
export type Cover = z.infer<typeof cover>;
export type Insurance = z.infer<typeof insurance>;
export type Investment = z.infer<typeof investment>;
export type Estimate = z.infer<typeof estimate>;
