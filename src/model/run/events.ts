import { z } from "zod";
import { controlId } from "../control.ts";
import { exerciseRole, step } from "../exercise-step.ts";
import { day, id, instant, line, oneLine, prose, text, timeZone } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { CONFIDENCES, OBSERVATION_KINDS, RATINGS, SURVEY_ITEMS } from "./terms.ts";

// These are stored for good. Add a type or an optional field; never change what one means.

const of = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const step_id = id;
const from = z.int().describe("The `position` that the console shows. If the run has moved since, nothing happens.");
const COUNT_RULE = `Please give a number of people from 0 to ${LIMITS.participants}.`;

const personName = oneLine(LIMITS.personName, "Please give a name.");
const jobTitle = oneLine(LIMITS.personName).default("");

export const observationFields = z.object({
  step_id: id.nullable(),
  kind: z.enum(OBSERVATION_KINDS),
  text: text(LIMITS.remarkLength),
  owner: line(),
  due: z.iso.date("Please give a date such as 2027-03-31.").nullable(),
  confirmed: z.boolean().describe("The room has agreed to it, and may be shown it."),
  analysis: prose().optional().describe("For the after-action report: why it matters, or what lies behind it."),
  control: controlId.nullable().optional().describe("Its place in the plan. Without one, Muster goes by its words."),
  withheld: z.boolean().optional().describe("Kept out of the report and the plan."),
});

const MINUTES_RULE = "Please give the length as 1 to 1,440 minutes.";
const minutes = z.int(MINUTES_RULE).min(1, MINUTES_RULE).max(1_440, MINUTES_RULE).nullable();

export const signOff = z.object({
  plan_version: line(),
  signed_by: line(),
  facilitator: line().optional().describe("Left out or blank, whoever opened the run."),
  next_test_on: day.nullable().optional(),
  minutes: minutes
    .optional()
    .describe("A live run's length, where its clock was left running. Null goes back to the clock."),
});

export const heldOnPaper = z.object({
  held_on: day,
  time_zone: timeZone.optional().describe("Where it was held, if the exercise does not say. Else the server's."),
  minutes: minutes.default(null),
});

const surveyAnswers = {
  scores: z.partialRecord(z.enum(SURVEY_ITEMS), z.int().min(1).max(5)),
  comment: text(LIMITS.remarkLength).default(""),
};
export const surveyForm = z.object({ id, ...surveyAnswers });

export const facilitatorAction = z.discriminatedUnion("type", [
  of("start", {}),
  of("pause", {}),
  of("resume", {}),
  of("next", { from }),
  of("back", { from }),
  of("skip", { from }),
  of("go", { from, step_id }),
  of("drop", { step_id, dropped: z.boolean() }),
  of(
    "add_inject",
    step
      .pick({ id: true, title: true, description: true, inject: true })
      .extend({ duration: step.shape.duration.unwrap().default(5) }).shape,
  ),
  of("share", { step_id }),
  of("hands", {
    step_id,
    counts: z.record(id, z.int(COUNT_RULE).min(0, COUNT_RULE).max(LIMITS.participants, COUNT_RULE)),
  }),
  of("reveal", { step_id, revealed: z.boolean().default(true) }),
  of("decide", {
    step_id,
    option_id: id.nullable().optional().describe("Null takes the decision back."),
    reason: prose().optional(),
  }),
  of("observe", { id, ...observationFields.partial().shape, removed: z.literal(true).optional() }),
  of("attend", { person_id: id, name: personName, role: jobTitle, roles: z.array(exerciseRole).default([]) }),
  of("confirm_roles", { person_id: id, roles: z.array(exerciseRole).max(20) }),
  of("remove", { person_id: id }),
  of("set", {
    locked: z.boolean().optional(),
    cost_shown: z.boolean().optional(),
    code_shown: z.boolean().optional(),
    address: line().optional().describe("Which of the server's addresses the room's screen offers."),
  }),
  of("rate", { objective_id: id, rating: z.enum(RATINGS).nullable().optional(), note: prose().optional() }),
  of("sign_off", signOff.partial().shape),
  of("finish", {}),
  of("paper", heldOnPaper.shape).describe("Finishes a run that has not started, so that its results can be typed in."),
  of("survey_form", { ...surveyForm.shape, removed: z.literal(true).optional() }),
  of("summarize", {
    text: prose().nullable().describe("Null goes back to the summary that Muster drafts."),
    replaces: prose().optional().describe("The drafted summary that the writer saw."),
  }),
]);

export const participantAction = z.discriminatedUnion("type", [
  of("vote", { step_id, option_id: id, confidence: z.enum(CONFIDENCES).nullable().default(null) }),
  of("say", {
    id,
    step_id,
    kind: z.enum(["answer", "question"]),
    text: text(LIMITS.remarkLength).min(1, "Please write something first."),
  }),
  of("survey", surveyAnswers),
]);

export const joining = z.object({
  name: personName,
  role: jobTitle,
  key: z
    .string()
    .regex(/^[\w-]{22,64}$/, "Please give a random key of 22 to 64 letters and digits.")
    .optional()
    .describe("The phone's own secret. Joining twice with one key is joining once."),
});

export const runEvent = z
  .object({
    number: z.int().describe("From 1, with no gaps."),
    at: instant,
    by: id.describe("The user or the participant."),
    action: z.union([facilitatorAction, participantAction, of("join", joining.omit({ key: true }).shape)]),
  })
  .meta({ id: "RunEvent" });

export type FacilitatorAction = z.infer<typeof facilitatorAction>;
export type ParticipantAction = z.infer<typeof participantAction>;
export type RunEvent = z.infer<typeof runEvent>;
export type Action = RunEvent["action"];
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
