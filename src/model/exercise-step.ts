import { z } from "zod";
import { id, line, prose } from "./fields.ts";

export const STEP_TYPES = ["discussion", "simulation", "decision", "analysis"] as const;
export const STEP_MINUTES = { min: 5, max: 120, default: 15 } as const;

const DURATION_RULE = `Duration must be a whole number from ${STEP_MINUTES.min} to ${STEP_MINUTES.max} minutes.`;

/** What a consultant types for a step. */
export const stepFields = z.object({
  title: line(1, "Please give the step a title."),
  description: prose(1, "Please describe the step."),
  type: z.enum(STEP_TYPES).default("discussion"),
  duration: z
    .int(DURATION_RULE)
    .min(STEP_MINUTES.min, DURATION_RULE)
    .max(STEP_MINUTES.max, DURATION_RULE)
    .default(STEP_MINUTES.default),
});

const nextStep = id.nullable().describe("The step that follows. Null means the next one in order.");
const option = z.object({ id, label: line(1, "Please name the option."), next_step_id: nextStep });

export const stepInput = stepFields.extend({
  id: id.optional(),
  completed: z.boolean().default(false),
  next_step_id: nextStep.default(null),
  options: z.array(option.extend({ id: id.optional(), next_step_id: nextStep.default(null) })).default([]),
});

export const step = stepFields.required().extend({
  id,
  order: z.int().describe("The step's place in the list, from 1."),
  completed: z.boolean(),
  next_step_id: nextStep,
  options: z.array(option).describe("The choices of a decision. Each can lead to a step of its own."),
});

export type Step = z.infer<typeof step>;
export type StepInput = z.infer<typeof stepInput>;

/** Numbers the steps as listed, and lets a branch to a step that is gone fall through to the next. */
export function renumber(steps: readonly Omit<Step, "order">[]): Step[] {
  const ids = new Set(steps.map((each) => each.id));
  const ifPresent = (target: string | null) => (target && ids.has(target) ? target : null);
  return steps.map((each, index) => ({
    ...each,
    order: index + 1,
    next_step_id: ifPresent(each.next_step_id),
    options: each.options.map((choice) => ({ ...choice, next_step_id: ifPresent(choice.next_step_id) })),
  }));
}

export const totalMinutes = (steps: readonly Step[]) => steps.reduce((sum, each) => sum + each.duration, 0);
