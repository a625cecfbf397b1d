import { z } from "zod";
import { tellingRequest } from "./composition.ts";
import { day, id, paging } from "./fields.ts";

const next = z.object({
  label: z.string(),
  path: z.string().nullable().describe("The screen on which to do it. Null for starting the follow-up."),
});

export const standing = z
  .object({
    steps: z
      .array(z.object({ name: z.string(), is_done: z.boolean(), detail: z.string(), path: z.string() }))
      .describe("The firm's four steps, in order."),
    current: z.int().nullable().describe("The place in `steps` of the one at hand. Null when all is delivered."),
    next,
    next_test_on: day.nullable(),
    can_follow_up: z.boolean(),
  })
  .meta({ id: "Standing" });

export const followUpRequest = tellingRequest
  .pick({ threat: true, seed: true, plot: true })
  .extend({ minutes: tellingRequest.shape.minutes.unwrap(), audience: tellingRequest.shape.audience.unwrap() })
  .partial()
  .describe("What is left out is as it was last time, but for the plot, which is another.");

export const REMINDER_NAMES = { test: "Yearly test", renewal: "Insurance renewal" } as const;

export const reminder = z
  .object({
    kind: z.enum(["test", "renewal"]),
    client_id: id,
    client_name: z.string(),
    due: day,
    days_left: z.int().describe("Below 0 once it is overdue."),
    last_test_on: day.nullable(),
    scheduled_on: day.nullable().describe("Of the client's next exercise, if it has a date."),
  })
  .meta({ id: "Reminder" });

const DAYS_RULE = "Please give a number of days from 0 to 366.";
export const reminderQuery = z.object({
  days: z.coerce.number(DAYS_RULE).int(DAYS_RULE).min(0, DAYS_RULE).max(366, DAYS_RULE).default(90),
  ...paging,
});

export type Standing = z.infer<typeof standing>;
export type FollowUpRequest = z.infer<typeof followUpRequest>;
export type Reminder = z.infer<typeof reminder>;
export type ReminderQuery = z.infer<typeof reminderQuery>;
