import { z } from "zod";
import { DELIVERABLE_KINDS, MARKING_NAMES, REPORT_FORMATS } from "./deliverable.ts";
import { flag, id, instant, listQuery } from "./fields.ts";
import { marking } from "./house-style.ts";
import { keysOf } from "./keys.ts";

export const deliverableKind = z.enum(DELIVERABLE_KINDS, `Please choose one of: ${DELIVERABLE_KINDS.join(", ")}.`);
export const reportFormat = z.enum(keysOf(REPORT_FORMATS), "Please choose pdf, docx, pptx or xlsx.");

const issuedFile = z.object({
  format: reportFormat,
  filename: z.string(),
  size: z.int().describe("In bytes."),
  sha256: z.string(),
});

export const issuedReport = z
  .object({
    id,
    client_id: id,
    client_name: z.string(),
    kind: deliverableKind,
    name: z.string(),
    series_id: id.describe("Shared by all versions of one document. Each exercise and each run starts its own."),
    version: z.int(),
    version_count: z.int().describe("How many versions of the series are stored."),
    is_latest: z.boolean(),
    origin: z.enum(["written", "uploaded"]).describe("Written by Muster, or the consultant's own file."),
    marking: z.enum(keysOf(MARKING_NAMES)),
    files: z.array(issuedFile),
    missing: z.array(z.string()).describe("What the check named, and the consultant accepted."),
    source: z.enum(["exercise", "run"]).nullable().describe("What it tells of, besides the client."),
    source_title: z.string().nullable().describe("As it was then. It stays when the source is deleted."),
    exercise_id: id.nullable(),
    run_id: id.nullable(),
    issued_by: id.nullable(),
    issued_by_name: z.string(),
    issued_at: instant,
  })
  .describe("One version of a document, as it went out. It never changes.")
  .meta({ id: "IssuedReport" });

export const issuedQuery = listQuery(["client_name", "issued_at", "version"], "-issued_at").extend({
  client_id: id.optional(),
  kind: deliverableKind.optional(),
  series_id: id.optional(),
  is_latest: flag.optional(),
});

export const markingChoice = z.object({
  marking: marking.optional().describe("For this issue only, in place of the client's."),
});

export const issueRequest = markingChoice.extend({
  kinds: z
    .array(deliverableKind)
    .min(1, "Please name at least one document.")
    .transform((kinds) => DELIVERABLE_KINDS.filter((kind) => kinds.includes(kind))),
  accept_missing: z.boolean().default(false).describe("Issue them even if the check names something missing."),
});

export type IssuedFile = z.infer<typeof issuedFile>;
export type IssuedReport = z.infer<typeof issuedReport>;
export type IssuedQuery = z.infer<typeof issuedQuery>;
export type IssueRequest = z.infer<typeof issueRequest>;
