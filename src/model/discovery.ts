import { z } from "zod";
import { controlId } from "./control.ts";
import { email, id, instant, text } from "./fields.ts";
import { riskLevel } from "./finding.ts";
import { keysOf } from "./keys.ts";

export const ANSWER_NAMES = { yes: "Yes", partly: "Partly", no: "No", "dont-know": "Don’t know" } as const;

export const CONTROL_STATE_NAMES = {
  "in-place": "In place",
  partial: "Partial",
  missing: "Missing",
  unknown: "Unknown",
} as const;

export const NOTE_LENGTH = 2_000;

const answer = z.enum(keysOf(ANSWER_NAMES));
export const controlState = z.enum(keysOf(CONTROL_STATE_NAMES));

export const reply = z.object({
  answer: answer.nullable(),
  note: z.string(),
  answered_by: z.enum(["consultant", "link", "workbook"]),
  updated_at: instant,
});

export const answerChanges = z.object({
  answers: z
    .partialRecord(controlId, z.object({ answer: answer.nullable(), note: text(NOTE_LENGTH) }).partial())
    .describe("By control. What is left out stays as it is."),
});

const answers = z.partialRecord(controlId, reply).describe("By control: each has one question.");

export const questionnaire = z
  .object({
    answers,
    link: z.object({ expires_at: instant, finished_at: instant.nullable() }).nullable(),
    can_link: z.boolean().describe("The server has an address that a client can open (PUBLIC_URL)."),
    can_mail: z.boolean().describe("The server can send mail (SMTP_URL)."),
  })
  .meta({ id: "Questionnaire" });

const DAYS_RULE = "Please give a number of days from 1 to 90.";

export const linkRequest = z.object({
  days: z.int(DAYS_RULE).min(1, DAYS_RULE).max(90, DAYS_RULE).default(14),
  email: email.optional().describe("Also mail the link to this address."),
});

export const issuedLink = z.object({
  url: z.string().describe("Given only now. The server keeps no copy."),
  expires_at: instant,
  mailed: z.boolean(),
  mail_error: z.string().nullable(),
});

/** All that the holder of a link can see. */
export const guestQuestionnaire = z.object({
  firm: z.string(),
  client_name: z.string(),
  expires_at: instant,
  finished_at: instant.nullable(),
  answers,
});

export const workbookReceipt = z.object({
  read: z.int().describe("How many answers the client gave in the file."),
  changed: z.int(),
  warnings: z.array(z.string()),
});

const statement = z.object({ finding_id: id, source: z.string(), quote: z.string(), is_partial: z.boolean() });

export const clientControl = z
  .object({
    id: controlId,
    state: controlState.describe("The consultant's if there is one, or else the proposed one."),
    proposed: controlState,
    settled: z.boolean().describe("The consultant has set the state."),
    conflict: z.string().nullable().describe("What the consultant has yet to settle."),
    answer: answer.nullable(),
    answer_counts: z.boolean().describe("False once the answer's finding is fixed or dismissed."),
    statements: z.array(statement).describe("Up to three passages that say it is in place."),
    finding_count: z.int().describe("Findings that count against it, apart from the answer's own."),
    worst_finding: z.object({ id, title: z.string(), risk_level: riskLevel }).nullable(),
  })
  .meta({ id: "ClientControl" });

export const settlement = z.object({
  state: controlState.nullable().describe("Null goes back to the proposed state."),
});

export type Answer = z.infer<typeof answer>;
export type Answers = z.infer<typeof answers>;
export type Reply = z.infer<typeof reply>;
export type AnswerChanges = z.infer<typeof answerChanges>["answers"];
export type Questionnaire = z.infer<typeof questionnaire>;
export type LinkRequest = z.infer<typeof linkRequest>;
export type IssuedLink = z.infer<typeof issuedLink>;
export type GuestQuestionnaire = z.infer<typeof guestQuestionnaire>;
export type WorkbookReceipt = z.infer<typeof workbookReceipt>;
export type ControlState = z.infer<typeof controlState>;
export type ClientControl = z.infer<typeof clientControl>;
