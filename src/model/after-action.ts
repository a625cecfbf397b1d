import { z } from "zod";
import { controlId } from "./control.ts";
import { exerciseRole } from "./exercise-step.ts";
import { day, id, instant } from "./fields.ts";
import { RATINGS } from "./run/terms.ts";
import { consoleView } from "./run/views.ts";
import { findingLink } from "./scip/action.ts";

const rating = z.enum(RATINGS).nullable();

export const exposure = z
  .object({ expected_annual_loss: z.number(), severe_year: z.number(), annual_probability: z.number() })
  .nullable()
  .describe("The client's estimate when the run was opened.");

const told = z.object({
  step_id: id,
  title: z.string(),
  story_clock: z.string().nullable(),
  told_by: z.string().describe("The inject's sender, in the story."),
  situation: z.string().describe("What the room was told."),
});

const decision = told.extend({
  options: z.array(z.object({ id, label: z.string(), votes: z.int(), unsure: z.int(), is_chosen: z.boolean() })),
  votes: z.int().describe("0 if none was cast, or they were never revealed."),
  has_hidden_votes: z.boolean(),
  disagreement: z.string().nullable().describe("How the room divided, if it did."),
  consequence: z.string(),
  reason: z.string(),
});

const observation = z.object({
  id,
  text: z.string(),
  analysis: z.string(),
  control: controlId.nullable().describe("As the consultant set it."),
  owner: z.string(),
  due: z.iso.date().nullable(),
  is_agreed: z.boolean().describe("The room confirmed it."),
  step_id: id.nullable(),
  step_title: z.string().nullable(),
  decision: z.string().nullable().describe("What the room decided at that step."),
  behind: z.array(findingLink).describe("The findings that the step was written from."),
});

const earlier = z.object({
  run_id: id,
  title: z.string(),
  held_on: day,
  objectives: z.array(z.object({ text: z.string(), rating })),
  gaps: z.array(z.object({ id, text: z.string(), progress: z.string().describe("Of the plan's action on it.") })),
  exposure,
});

export const afterAction = z
  .object({
    run_id: id,
    exercise_id: id.nullable(),
    client_id: id.nullable(),
    client_name: z.string().nullable(),
    title: z.string(),
    threat: z.string().nullable(),
    scenario: z.string(),
    held_on: day,
    started_at: instant.nullable(),
    minutes: z.int().nullable().describe("Without pauses, or as the consultant corrected it."),
    time_zone: z.string().nullable(),
    location: z.string(),
    facilitator: z.string(),
    is_paper: z.boolean().describe("It was held on paper, and its results were typed in."),
    summary: z.string(),
    drafted_summary: z.string().describe("What the record gives now. It is the summary, unless that was edited."),
    is_summary_stale: z.boolean().describe("The summary was edited, and the record has changed since."),
    attendance: z.array(z.object({ id, name: z.string(), role: z.string(), roles: z.array(exerciseRole) })),
    objectives: z.array(z.object({ id, text: z.string(), rating, note: z.string() })),
    story: z.array(told).describe("The injects that were played, in order."),
    decisions: z.array(decision),
    strengths: z.array(observation),
    gaps: z.array(observation),
    actions: z.array(observation),
    survey: consoleView.shape.survey,
    cost: consoleView.shape.cost,
    exposure,
    plan_version: z.string(),
    signed_by: z.string(),
    next_test_on: day.describe("A year on, unless the consultant set a date."),
    previous: earlier.nullable().describe("The client's exercise before this one."),
  })
  .meta({ id: "AfterAction" });

export type AfterAction = z.infer<typeof afterAction>;
export type RecordedDecision = z.infer<typeof decision>;
export type RecordedObservation = z.infer<typeof observation>;
export type EarlierRun = z.infer<typeof earlier>;
export type RunExposure = NonNullable<z.infer<typeof exposure>>;
