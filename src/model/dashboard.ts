import { z } from "zod";
import { clientSummary } from "./client.ts";
import { reminder } from "./engagement.ts";
import { exerciseSummary } from "./exercise.ts";
import { listOf } from "./fields.ts";
import { reportTotals } from "./report.ts";

export const dashboard = z
  .object({
    clients: listOf(clientSummary).describe("The newest."),
    clients_in_progress: z.int(),
    exercise_count: z.int(),
    scheduled: listOf(exerciseSummary).describe("The earliest of the scheduled exercises."),
    breach_cost: reportTotals,
    open_actions: z.int(),
    overdue_actions: z.int(),
    reminders: listOf(reminder).describe("The earliest."),
  })
  .meta({ id: "Dashboard" });

export type Dashboard = z.infer<typeof dashboard>;
