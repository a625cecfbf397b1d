import { z } from "zod";
import { exposure } from "../../../model/after-action.ts";
import { client, clientName } from "../../../model/client.ts";
import { columnMappings, tableSample } from "../../../model/column-mapping.ts";
import { controlId } from "../../../model/control.ts";
import { controlState, NOTE_LENGTH, reply } from "../../../model/discovery.ts";
import { clientDocument } from "../../../model/document.ts";
import { estimate, incident } from "../../../model/estimate.ts";
import { copiedFinding, exercise, exerciseFields } from "../../../model/exercise.ts";
import { day, id, instantInput, text } from "../../../model/fields.ts";
import { FILE_FORMATS } from "../../../model/file-formats.ts";
import { evidence, finding, riskLevel } from "../../../model/finding.ts";
import { deliverableKind, issuedReport } from "../../../model/issued.ts";
import { keysOf } from "../../../model/keys.ts";
import { LIMITS } from "../../../model/limits.ts";
import { passage } from "../../../model/passage.ts";
import { POLICY_TERM_NAMES } from "../../../model/policy.ts";
import { project } from "../../../model/project.ts";
import { imported, reportSummary } from "../../../model/report.ts";
import { runEvent } from "../../../model/run/events.ts";
import { runSummary, script } from "../../../model/run/run.ts";
import { action } from "../../../model/scip/action.ts";
import { scip } from "../../../model/scip/scip.ts";
import { THREATS } from "../../../model/threat.ts";
import type { Tables } from "../../platform/database/tables.ts";

/** Fits PostgreSQL's integer, with room to count on. */
const whole = z.int().min(0).max(1e9);
const [instant, words] = [instantInput, z.array(z.string())];
const dated = { created_at: instant, updated_at: instant };

const lists = {
  steps: exercise.shape.steps.max(LIMITS.exerciseSteps),
  participants: exercise.shape.participants.max(LIMITS.participants),
  findings: z.array(copiedFinding).max(LIMITS.exerciseFindings),
  time_zone: exerciseFields.shape.time_zone,
};

const reading = z.object({
  title: evidence.nullable(),
  passages: z.array(passage),
  tables: z.array(tableSample),
  legend: z.object({
    bands: z.array(z.object({ from: z.number(), to: z.number(), level: riskLevel })),
    matrix: z.array(z.tuple([z.string(), riskLevel])),
    codes: z.array(z.tuple([z.string(), z.string()])),
  }),
});

const costBasis = z.object({
  threat: z.enum(THREATS),
  typical: incident,
  severe: incident,
  terms: z.partialRecord(z.enum(keysOf(POLICY_TERM_NAMES)), z.number()).nullable(),
  exposure: exposure.optional(),
});

/**
 * The tables that go with a client, and what an imported row's columns must be: for the most part what the API gives.
 * Fields that are no column are passed over. A column that is missing here must be plain text or a link.
 */
export const TRAVELS = {
  clients: { ...client.shape, ...dated, name: clientName, sample_loaded_at: instant.nullable() },
  answers: { ...reply.shape, control: controlId, note: text(NOTE_LENGTH), updated_at: instant },
  settled_controls: { control: controlId, state: controlState },
  projects: { ...project.shape, ...dated },
  documents: {
    ...clientDocument.shape,
    ...{ upload_date: instant, page_count: whole.nullable(), table_count: whole },
    file_type: z.enum(Object.values(FILE_FORMATS).map(({ mime }) => mime)),
    reading: reading.nullable(),
    column_mappings: columnMappings.shape.mappings,
  },
  findings: { ...finding.shape, ...dated, edited_fields: words, position: whole },
  reports: { ...reportSummary.shape, ...dated, breach_cost: z.int().min(0).nullable(), details: z.unknown() },
  exercises: {
    ...{ ...exercise.shape, ...lists, ...dated, client_id: id, is_template: z.literal(false) },
    ...{ scheduled_for: instant.nullable(), completed_at: instant.nullable() },
    ...{ version: whole, calendar_sequence: whole, step_count: whole, minutes: whole, finding_count: whole },
  },
  runs: {
    ...{ ...runSummary.shape, client_id: id, is_rehearsal: z.literal(false), next_test_on: day.nullable() },
    ...{ created_at: instant, held_at: instant.nullable(), finished_at: instant.nullable() },
    cost_basis: costBasis.nullable(),
    time_zone: exercise.shape.time_zone,
    script: script.extend({ ...lists, findings: script.shape.findings.max(LIMITS.exerciseFindings) }),
  },
  run_events: { number: whole, at: instant, actor: id, action: runEvent.shape.action },
  plans: { starts_on: day, drafted_at: instant.nullable(), budget: scip.shape.budget },
  actions: { ...action.shape, ...dated },
  report_series: { id, kind: deliverableKind, about: id, last_version: whole },
  issued_reports: { ...issuedReport.shape, version: whole, issued_at: instant, files: issuedReport.shape.files.min(1) },
} satisfies { [Table in keyof Tables]?: z.ZodRawShape };

export type Travelling = keyof typeof TRAVELS;

/** A saved report's `details`, by its kind. */
export const REPORT_DETAILS = { estimate, threatcaptain: imported };

/** These point to a client's records and stay behind: links and mail work only on the server that sent them. */
export const STAYS: (keyof Tables)[] = ["questionnaire_links", "share_links", "invitations", "enquiries", "origins"];
