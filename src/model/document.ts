import { z } from "zod";
import { id, instant, listQuery } from "./fields.ts";

const analysisStatus = z.enum(["not analyzed", "processing", "completed", "failed"]);

const analysisSummary = z.object({
  title: z.string(),
  summary: z.string(),
  sections: z.array(z.object({ title: z.string(), content: z.string() })),
});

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
    analysis_error: z.string().nullable(),
    analysis_warnings: z.array(z.string()),
    security_findings: analysisSummary.nullable(),
    finding_count: z.int(),
  })
  .meta({ id: "Document" });

export const documentQuery = listQuery(["filename", "upload_date"], "-upload_date").extend({
  analysis_status: analysisStatus.optional(),
});

export type ClientDocument = z.infer<typeof clientDocument>;
export type AnalysisStatus = z.infer<typeof analysisStatus>;
export type AnalysisSummary = z.infer<typeof analysisSummary>;
export type DocumentQuery = z.infer<typeof documentQuery>;
