import { z } from "zod";
import { exercise } from "../exercise.ts";
import { id, instant, listQuery } from "../fields.ts";
import { THREATS } from "../threat.ts";
import { RUN_STATUSES } from "./terms.ts";
import { liveConsoleView } from "./views.ts";

/** What a run keeps of its exercise. */
export const script = exercise.pick({
  title: true,
  client_name: true,
  scenario: true,
  objectives: true,
  participants: true,
  steps: true,
  findings: true,
  facilitator_notes: true,
  composition: true,
  location: true,
  time_zone: true,
});

export const newRun = z.object({
  rehearsal: z.boolean().default(false).describe("It leaves no record, and the exercise's status alone."),
  threat: z.enum(THREATS).optional().describe("For the cost meter. Left out, the story's, or else the costliest."),
});

export const runSummary = z
  .object({
    id,
    exercise_id: id.nullable().describe("Null once the exercise is deleted."),
    client_id: id.nullable(),
    client_name: z.string().nullable(),
    title: z.string(),
    status: z.enum(RUN_STATUSES),
    is_rehearsal: z.boolean(),
    created_by: id.nullable(),
    created_at: instant,
    held_at: instant.nullable().describe("When it started or, if it was held on paper, noon of that day."),
    finished_at: instant.nullable(),
  })
  .meta({ id: "RunSummary" });

export const run = runSummary
  .extend({
    join_code: z.string().nullable().describe("Null once it has finished."),
    screen_token: z.string().describe("The bearer token of the room's screen. It works while the caller is a member."),
    exercise: script.describe("As it was when the run was opened."),
    state: liveConsoleView,
  })
  .meta({ id: "Run" });

export const runQuery = listQuery(["title", "created_at"], "-created_at").extend({
  exercise_id: id.optional(),
  client_id: id.optional(),
});

export type Script = z.infer<typeof script>;
export type NewRun = z.infer<typeof newRun>;
export type RunSummary = z.infer<typeof runSummary>;
export type Run = z.infer<typeof run>;
export type RunQuery = z.infer<typeof runQuery>;
