import { z } from "zod";
import { composition, tellingRequest } from "./composition.ts";
import { copiedFinding, exercise, exerciseFields } from "./exercise.ts";
import { step } from "./exercise-step.ts";
import { id, line, prose } from "./fields.ts";
import { LIMITS } from "./limits.ts";

export const CLIENT_REQUIRED = "Client information is required to generate a scenario";

export const plotSummary = composition.pick({ threat: true }).extend({ id: z.string(), name: z.string() });

export const composeRequest = tellingRequest.extend({
  client_id: id,
  exercise_id: id.optional().describe("The exercise that this is for, whose plot does not count as one already had."),
  findings: z
    .array(copiedFinding.pick({ id: true, title: true, riskLevel: true, control: true, fixed: true }))
    .max(LIMITS.exerciseFindings)
    .default([]),
  participants: exerciseFields.shape.participants.default([]),
});

export const composed = exercise
  .pick({ title: true, type: true, scenario: true, objectives: true, participants: true, steps: true })
  .extend({
    composition,
    chosen_findings: z.array(copiedFinding).describe("Those that Muster chose from the client's, when given none."),
  });

export const rewriteRequest = z.object({
  instruction: line(1, "Please say how it should change."),
  scenario: prose(),
  step: step.optional().describe("The step to rewrite. Left out, the scenario is."),
});
export const rewritten = rewriteRequest.omit({ instruction: true });

export const duplicateRequest = z.object({
  client_id: id.optional().describe("For a template: the client to fill it in for."),
});

export const stepsReading = exercise.pick({ steps: true, objectives: true }).extend({ warnings: z.array(z.string()) });

export type ComposeRequest = z.infer<typeof composeRequest>;
export type RewriteRequest = z.infer<typeof rewriteRequest>;
export type StepsReading = z.infer<typeof stepsReading>;
