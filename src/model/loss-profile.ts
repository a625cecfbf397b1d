import { z } from "zod";
import { industry, size } from "./client.ts";
import { controlCost, controlId } from "./control.ts";
import { controlState } from "./discovery.ts";
import { oneLine } from "./fields.ts";
import { riskLevel } from "./finding.ts";
import { LIMITS } from "./limits.ts";
import { profile, refuseConflicts } from "./profile.ts";

function between(min: number, max: number, schema: (error: string) => z.ZodNumber = z.number) {
  const message = `Please give a number from ${min.toLocaleString("en-US")} to ${max.toLocaleString("en-US")}.`;
  return schema(message).min(min, message).max(max, message);
}

const simulation = {
  years: between(1_000, LIMITS.simulatedYears, z.int).optional(),
  seed: between(0, 2 ** 32 - 1, z.int).optional(),
};

/** All that the loss engine is told of a client. Only the industry is needed. */
export const lossProfile = profile
  .omit({ systems: true, vendors: true, regions: true, people: true })
  .extend({
    size,
    controls: z.partialRecord(controlId, controlState).describe("One that is left out is unknown."),
    open_findings: z.partialRecord(controlId, riskLevel).describe("The level of the worst that counts, by control."),
    unsettled: z.array(controlId).describe("Controls on which the evidence conflicts. None is advised for purchase."),
    control_costs: z.partialRecord(controlId, controlCost).describe("In place of the catalogue's."),
  })
  .partial()
  .extend({ industry, ...simulation })
  .superRefine(refuseConflicts)
  .meta({ id: "LossProfile" });

const ABOVE_ZERO = "Please give an amount above 0, and at most a trillion.";
const bound = z.number(ABOVE_ZERO).positive(ABOVE_ZERO).max(1e12, ABOVE_ZERO);

const scenario = z.object({
  name: oneLine(LIMITS.nameLength, "Please give the scenario a name."),
  frequency: between(0, 1_000),
  loss: z
    .object({ p05: bound, p95: bound })
    .refine(({ p05, p95 }) => p05 <= p95, { path: ["p95"], error: "p95 cannot be below p05." })
    .refine(({ p05, p95 }) => p95 <= p05 * 1e6, { path: ["p95"], error: "p95 can be at most a million times p05." }),
});

export const scenarioProfile = z.object({
  scenarios: z
    .array(scenario)
    .min(1, "Please give at least one scenario.")
    .max(LIMITS.scenarios, `Please give at most ${LIMITS.scenarios} scenarios.`),
  ...simulation,
});

export type LossProfile = z.infer<typeof lossProfile>;
export type ScenarioProfile = z.infer<typeof scenarioProfile>;
