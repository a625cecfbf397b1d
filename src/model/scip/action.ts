import { z } from "zod";
import { controlId, costRange } from "../control.ts";
import { csfReference, day, flag, id, instant, line, listQuery, prose } from "../fields.ts";
import { riskLevel } from "../finding.ts";
import { keysOf } from "../keys.ts";
import { LIMITS } from "../limits.ts";
import { ACTION_STATUSES, DECISIONS, EFFORTS, PRIORITIES, SOURCE_NAMES } from "./terms.ts";

export const findingLink = z.object({
  finding_id: id.nullable(),
  text: z.string(),
  place: z.string().describe("The document and its page, the exercise and its step, or the report."),
  deleted: z.boolean().optional().describe("What it points to has been deleted since."),
  fixed: z.boolean().optional().describe("The finding has been marked as fixed since."),
});

/** One reason for an action. Its words are a copy, and outlive what they came from. */
const source = findingLink.extend({
  kind: z.enum(keysOf(SOURCE_NAMES)),
  risk_level: riskLevel.optional(),
  report_id: id.optional(),
  run_id: id.optional(),
  observation_id: id.optional(),
  exercise_id: id.optional().describe("Unless the run's exercise has been deleted."),
  step_id: id.optional(),
  step_title: z.string().optional(),
  decision: z.string().optional().describe("What the room decided at that step."),
  behind: z.array(findingLink).optional().describe("The findings that the step was written from."),
});

const TOO_MANY = `Please list at most ${LIMITS.stepEntries}.`;

export const actionFields = z.object({
  title: line(1, "Please give the action a title."),
  reason: prose(),
  first_steps: z.array(prose(1, "A step cannot be blank.")).max(LIMITS.stepEntries, TOO_MANY),
  owner: line(),
  due: day.nullable(),
  cost: costRange.describe("US dollars in the first year. A budget counts the middle of it."),
  effort: z.enum(EFFORTS).describe("Days, weeks or months of work."),
  priority: z.enum(PRIORITIES),
  csf: z.array(csfReference).max(LIMITS.stepEntries, TOO_MANY),
  status: z.enum(ACTION_STATUSES),
  decision: z.enum(DECISIONS),
  note: prose().describe("Why it was accepted or transferred, or how the work stands."),
  is_deferred: z.boolean().describe("Left out of the agreed budget."),
});

export const action = actionFields
  .extend({
    id,
    client_id: id,
    client_name: z.string(),
    control: controlId.nullable(),
    origin: z.enum(["drafted", "manual"]),
    is_dismissed: z.boolean().describe("Taken out of the plan. Drafting again does not bring it back."),
    is_overdue: z.boolean(),
    duties: z.array(z.object({ rule: z.string(), citation: z.string() })).describe("The rules that call for it."),
    sources: z.array(source),
    edited_fields: z.array(z.string()).describe("Those that drafting again leaves alone."),
    created_at: instant,
    updated_at: instant,
  })
  .meta({ id: "Action" });

/** What a list shows. An action's sources alone are some 5 kB. */
export const actionSummary = action
  .pick({ id: true, client_id: true, client_name: true, title: true, control: true, priority: true, owner: true })
  .extend(
    action.pick({ due: true, status: true, decision: true, is_deferred: true, is_dismissed: true, is_overdue: true })
      .shape,
  )
  .meta({ id: "ActionSummary" });

export const newAction = actionFields
  .partial()
  .extend({ client_id: id, title: actionFields.shape.title, control: controlId.nullable().default(null) });

export const actionChanges = actionFields.extend({ is_dismissed: z.boolean() }).partial();

export const ACTION_SORT_KEYS = ["title", "client_name", "priority", "due", "owner", "status"] as const;

export const actionQuery = listQuery(ACTION_SORT_KEYS, "due").extend({
  client_id: id.optional(),
  status: actionFields.shape.status.optional(),
  is_open: flag.optional().describe("Not done, accepted or deferred."),
  is_overdue: flag.optional(),
  is_dismissed: flag.default(false),
});

export type PlanAction = z.infer<typeof action>;
export type ActionSummary = z.infer<typeof actionSummary>;
export type ActionSource = z.infer<typeof source>;
export type ActionFields = z.infer<typeof actionFields>;
export type NewAction = z.infer<typeof newAction>;
export type ActionChanges = z.infer<typeof actionChanges>;
export type ActionQuery = z.infer<typeof actionQuery>;
