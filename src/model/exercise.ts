import { z } from "zod";
import { composition } from "./composition.ts";
import { exerciseRole, step, stepInput } from "./exercise-step.ts";
import { email, flag, id, instant, instantInput, line, listQuery, prose, timeZone } from "./fields.ts";
import { evidence, type Finding, finding, findingTitle, riskLevel } from "./finding.ts";
import { LIMITS } from "./limits.ts";

export const EXERCISE_STATUSES = ["draft", "scheduled", "in-progress", "completed", "cancelled"] as const;
export const EXERCISE_TYPES = ["custom", "predefined"] as const;
export const MITIGATION_FALLBACK = "To be determined during the exercise";

const status = z.enum(EXERCISE_STATUSES);
const type = z.enum(EXERCISE_TYPES);

const objectiveText = prose(1, "An objective cannot be blank.");
const participantName = line(1, "A participant's name cannot be blank.");

const objective = z.object({ id, text: objectiveText });
const participant = z.object({
  id,
  name: participantName,
  role: line().default("").describe("The job title."),
  roles: z
    .array(exerciseRole)
    .overwrite((roles) => [...new Set(roles)])
    .default([])
    .describe("What this person answers for in the exercise."),
  email: email.nullable().default(null),
});

// A bare text is the short way to write either record.
const objectiveInput = z.preprocess(
  (value) => (typeof value === "string" ? { text: value } : value),
  objective.partial({ id: true }),
);
const participantInput = z.preprocess(
  (value) => (typeof value === "string" ? { name: value } : value),
  participant.partial({ id: true }),
);

export const copiedFinding = z.object({
  id,
  title: z.string(),
  description: z.string(),
  riskLevel,
  mitigation: z.string(),
  mitigationOrigin: finding.shape.mitigation_origin,
  control: finding.shape.control,
  selected: z.boolean(),
  fixed: z.boolean().optional().describe("Its source was marked fixed when it was copied."),
  sourceFindingId: id.nullable(),
  sourceProjectId: id.nullable(),
  sourceDocumentId: id.nullable(),
  sourceDocumentName: z.string().nullable(),
  evidence: evidence.nullable(),
});

const findingInput = z.object({
  id: id.optional().describe("The id of the client's finding that this copies, if any."),
  title: findingTitle,
  description: prose().default(""),
  riskLevel: riskLevel.default("medium"),
  mitigation: prose().default(""),
  selected: z.boolean().default(true),
});

function records<Item extends z.ZodType<{ id?: string }>>(item: Item) {
  return z.array(item).refine((items) => {
    const ids = items.flatMap((each) => each.id ?? []);
    return new Set(ids).size === ids.length;
  }, "Two entries have the same id.");
}

const TOO_MANY_FINDINGS = `An exercise can hold at most ${LIMITS.exerciseFindings} findings.`;

export const exerciseFields = z.object({
  title: line(1, "Please give the exercise a title."),
  client_id: id.nullable(),
  description: prose(),
  status,
  type,
  scenario: prose(),
  objectives: records(objectiveInput),
  participants: records(participantInput).max(
    LIMITS.participants,
    `An exercise can have at most ${LIMITS.participants} participants.`,
  ),
  steps: records(stepInput).max(LIMITS.exerciseSteps, `An exercise can have at most ${LIMITS.exerciseSteps} steps.`),
  findings: records(findingInput).max(LIMITS.exerciseFindings, TOO_MANY_FINDINGS),
  finding_ids: z
    .array(id)
    .max(LIMITS.exerciseFindings, TOO_MANY_FINDINGS)
    .describe("In place of `findings`: copies these findings, keeping any copy that the exercise already holds."),
  composition: composition.nullable(),
  scheduled_for: instantInput.nullable(),
  time_zone: timeZone.nullable().describe("Where the exercise is held."),
  location: line().describe("A room, an address or the link to a call."),
  completed_at: instantInput.nullable(),
  facilitator_notes: prose(),
  ai_summary: prose().nullable(),
});

export const newExercise = exerciseFields.partial().extend({ id: id.optional(), title: exerciseFields.shape.title });

export const exerciseChanges = exerciseFields.partial().extend({
  version: z.int().optional().describe("The version that was edited. A stale one is refused with 409."),
});

export const exercise = z
  .object({
    id,
    title: z.string(),
    client_id: id.nullable(),
    client_name: z.string().nullable(),
    description: z.string(),
    status,
    type,
    scenario: z.string(),
    objectives: z.array(objective),
    participants: z.array(participant),
    steps: z.array(step),
    findings: z.array(copiedFinding.extend({ sourceDeleted: z.boolean() })),
    composition: composition.nullable(),
    is_template: z.boolean(),
    scheduled_for: instant.nullable(),
    time_zone: z.string().nullable(),
    location: z.string(),
    completed_at: instant.nullable(),
    facilitator_notes: z.string(),
    ai_summary: z.string().nullable(),
    version: z.int(),
    created_by: id.nullable(),
    created_at: instant,
    updated_at: instant,
  })
  .meta({ id: "Exercise" });

/** What a list shows. A whole exercise is some 100 kB. */
export const exerciseSummary = exercise
  .omit({ scenario: true, objectives: true, participants: true, steps: true, findings: true })
  .omit({ composition: true, facilitator_notes: true, ai_summary: true })
  .extend({ step_count: z.int(), minutes: z.int(), finding_count: z.int() })
  .meta({ id: "ExerciseSummary" });

export const exerciseQuery = listQuery(
  ["title", "client_name", "status", "scheduled_for", "created_at"],
  "-created_at",
).extend({
  client_id: id.optional(),
  status: status.optional(),
  type: type.optional(),
  is_template: flag.default(false),
});

export type Exercise = z.infer<typeof exercise>;
export type ExerciseSummary = z.infer<typeof exerciseSummary>;
export type Participant = z.infer<typeof participant>;
export type CopiedFinding = z.infer<typeof copiedFinding>;
export type NewExercise = z.infer<typeof newExercise>;
export type ExerciseChanges = z.infer<typeof exerciseChanges>;
export type ExerciseQuery = z.infer<typeof exerciseQuery>;

export const BLANK_EXERCISE = {
  title: "",
  client_id: null,
  description: "",
  status: "draft",
  type: "custom",
  scenario: "",
  objectives: [],
  participants: [],
  steps: [],
  findings: [],
  composition: null,
  is_template: false,
  scheduled_for: null,
  time_zone: null,
  location: "",
  completed_at: null,
  facilitator_notes: "",
  ai_summary: null,
} satisfies Partial<Exercise>;

type CopiedField =
  | ("id" | "title" | "description" | "risk_level" | "mitigation" | "mitigation_origin" | "control" | "evidence")
  | ("project_id" | "document_id" | "document_name" | "fixed");

/** The copy shares its source's id, so that one finding cannot enter an exercise twice. */
export function copyFinding(source: Pick<Finding, CopiedField>): CopiedFinding {
  return {
    id: source.id,
    title: source.title,
    description: source.description,
    riskLevel: source.risk_level,
    mitigation: source.mitigation || MITIGATION_FALLBACK,
    mitigationOrigin: source.mitigation_origin,
    control: source.control,
    selected: true,
    fixed: source.fixed,
    sourceFindingId: source.id,
    sourceProjectId: source.project_id,
    sourceDocumentId: source.document_id,
    sourceDocumentName: source.document_name,
    evidence: source.evidence,
  };
}
