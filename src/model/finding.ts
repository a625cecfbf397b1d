import { z } from "zod";
import { flag, id, instant, line, listQuery, prose } from "./fields.ts";
import { RISK_LEVELS } from "./risk-level.ts";

export const riskLevel = z.enum(RISK_LEVELS);
const origin = z.enum(["reported", "inferred", "manual"]);
const state = z.enum(["open", "dismissed", "merged"]);

export const evidence = z.object({
  quote: z.string(),
  page: z.int().optional().describe("The physical page, from 1."),
  sheet: z.string().optional(),
  row: z.int().optional().describe("The row that a spreadsheet program shows, from 1."),
});

/** What analysis says about one weakness, before it belongs to any client. */
const extractedFinding = z.object({
  title: z.string(),
  description: z.string(),
  risk_level: riskLevel,
  rating: z.string().nullable().describe("The rating as the document writes it. Null when it gives none."),
  mitigation: z.string(),
  origin,
  mitigation_origin: z.enum(["document", "suggested", "manual"]),
  evidence,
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
    document_name: z.string().nullable(),
    evidence: evidence.nullable(),
    selected: z.boolean(),
    state,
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
    selected: z.boolean(),
    state: state.exclude(["merged"]),
  })
  .partial();

export const findingQuery = listQuery(["risk_level", "title", "created_at"], "-created_at").extend({
  id: id.optional(),
  client_id: id.optional(),
  project_id: id.optional(),
  document_id: id.optional(),
  risk_level: riskLevel.optional(),
  origin: origin.optional(),
  state: state.optional(),
  selected: flag.optional(),
});

export type Evidence = z.infer<typeof evidence>;
export type ExtractedFinding = z.infer<typeof extractedFinding>;
export type Finding = z.infer<typeof finding>;
export type NewFinding = z.infer<typeof newFinding>;
export type FindingChanges = z.infer<typeof findingChanges>;
export type FindingQuery = z.infer<typeof findingQuery>;
