import { z } from "zod";
import { flag, id, instant, listQuery } from "./fields.ts";
import { DOCUMENT_KINDS } from "./plan-element.ts";

const analysisStatus = z.enum(["not analyzed", "processing", "completed", "failed"]);

const analysisSummary = z.object({
  title: z.string(),
  summary: z.string(),
  sections: z.array(z.object({ title: z.string(), content: z.string() })),
});

const progress = z.object({ stage: z.enum(["ocr", "language-model"]), done: z.int(), total: z.int() });

export const clientDocument = z
  .object({
    id,
    project_id: id,
    filename: z.string(),
    file_path: z.string(),
    file_type: z.string().describe("The media type of the file's content, whatever its extension."),
    file_size: z.int(),
    uploaded_by: id.nullable(),
    upload_date: instant,
    analysis_status: analysisStatus,
    analysis_progress: progress.nullable().describe("During the slow stages of an analysis."),
    analysis_error: z.string().nullable(),
    analysis_warnings: z.array(z.string()),
    security_findings: analysisSummary.nullable(),
    kind: z.enum(DOCUMENT_KINDS).nullable().describe("What the analysis took it for."),
    page_count: z.int().nullable(),
    table_count: z.int().describe("Its tables whose columns can be mapped."),
    finding_count: z.int(),
  })
  .meta({ id: "Document" });

export const documentQuery = listQuery(["filename", "upload_date"], "-upload_date").extend({
  analysis_status: analysisStatus.optional(),
});

export const analysisQuery = z.object({
  language_model: flag.default(true).describe("False keeps the text from the language model, if the server has one."),
});

export type Progress = z.infer<typeof progress>;
export type ClientDocument = z.infer<typeof clientDocument>;
export type AnalysisSummary = z.infer<typeof analysisSummary>;
export type DocumentQuery = z.infer<typeof documentQuery>;
