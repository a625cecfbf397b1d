import { z } from "zod";
import { controlId } from "./control.ts";
import { flag, id, instant, line, listQuery, prose } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { RISK_LEVELS } from "./risk-level.ts";

export const riskLevel = z.enum(RISK_LEVELS);
const origin = z.enum(["reported", "inferred", "manual"]);
const state = z.enum(["open", "dismissed", "merged"]);

export const evidence = z.object({
  quote: z.string(),
  page: z.int().optional().describe("The physical page, from 1."),
  sheet: z.string().optional(),
  row: z.int().optional().describe("The row that a spreadsheet program shows, from 1."),
  box: z
    .object({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() })
    .optional()
    .describe("Where on the page, as shares of its width and height from the top left."),
  source: z.string().optional().describe("Where it comes from, when that is not a document."),
  question: controlId.optional().describe("The question whose answer it is."),
});

/** What analysis says about one weakness, before it belongs to any client. */
export const extractedFinding = z.object({
  title: z.string(),
  description: z.string(),
  risk_level: riskLevel,
  rating: z.string().nullable().describe("The rating as the document writes it. Null when it gives none."),
  mitigation: z.string(),
  origin,
  mitigation_origin: z.enum(["document", "suggested", "manual"]),
  evidence,
  control: controlId.nullable().describe("The control of the catalogue that it calls for."),
  found_by_model: z.boolean().describe("A language model found it, and worded its title."),
  reference: z.string().nullable().describe("The document's own number for the finding."),
  hosts: z.array(z.string()),
  fixed: z.boolean().describe("The document marks it as fixed or closed."),
  existing_controls: z.string().nullable(),
  residual_rating: z.string().nullable(),
});

export const finding = extractedFinding
  .extend({
    id,
    client_id: id,
    project_id: id.nullable(),
    document_id: id.nullable(),
    report_id: id.nullable().describe("The imported report that lists it as a gap."),
    document_name: z.string().nullable(),
    evidence: evidence.nullable(),
    selected: z.boolean(),
    always_counts: z.boolean().describe("While open, it counts even if it is fixed, informational or has no control."),
    kept_apart: z.boolean().describe("It is not offered as a possible duplicate."),
    state,
    merged_into: id.nullable(),
    merged_count: z.int().describe("How many other findings were merged into it."),
    created_at: instant,
    updated_at: instant,
  })
  .meta({ id: "Finding" });

export const findingTitle = line(1, "Please give the finding a title.");

export const newFinding = z
  .object({
    client_id: id.optional(),
    project_id: id.nullish(),
    title: findingTitle,
    description: prose().default(""),
    risk_level: riskLevel.default("medium"),
    mitigation: prose().default(""),
    control: controlId.nullable().optional().describe("Left out, Muster chooses from the finding's words."),
    selected: z.boolean().default(false),
  })
  .refine((input) => input.client_id || input.project_id, {
    path: ["client_id"],
    error: "A finding needs a client or a project.",
  });

export const findingChanges = z
  .object({
    title: findingTitle,
    description: prose(),
    risk_level: riskLevel,
    mitigation: prose(),
    control: controlId.nullable(),
    fixed: z.boolean(),
    always_counts: z.boolean(),
    kept_apart: z.boolean(),
    selected: z.boolean(),
    state: state.exclude(["merged"]),
  })
  .partial();

export const findingFilter = z.object({
  q: line().optional(),
  id: id.optional(),
  client_id: id.optional(),
  project_id: id.optional(),
  document_id: id.optional(),
  report_id: id.optional(),
  risk_level: riskLevel.optional(),
  origin: origin.optional(),
  state: state.optional(),
  control: z.union([controlId, z.literal("none")]).optional(),
  merged_into: id.optional(),
  fixed: flag.optional(),
  selected: flag.optional(),
});

export const findingQuery = listQuery(["risk_level", "title", "created_at"], "-created_at").extend(findingFilter.shape);

export const bulkChange = findingChanges
  .pick({ selected: true, state: true })
  .extend({ ids: z.array(id).optional() })
  .refine(({ selected, state }) => selected !== undefined || state, "Please give selected or state.");

export const mergeRequest = z.object({
  finding_ids: z
    .array(id)
    .min(1)
    .max(LIMITS.mergedAtOnce, `At most ${LIMITS.mergedAtOnce} findings can be merged at once.`),
});

export type Evidence = z.infer<typeof evidence>;
export type ExtractedFinding = z.infer<typeof extractedFinding>;
export type Finding = z.infer<typeof finding>;
export type NewFinding = z.infer<typeof newFinding>;
export type FindingChanges = z.infer<typeof findingChanges>;
export type BulkChange = z.infer<typeof bulkChange>;
export type FindingFilter = z.infer<typeof findingFilter>;
export type FindingQuery = z.infer<typeof findingQuery>;
