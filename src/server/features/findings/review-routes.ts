import { Readable } from "node:stream";
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { id, listOf } from "../../../model/fields.ts";
import { FILE_FORMATS } from "../../../model/file-formats.ts";
import { bulkChange, finding, findingFilter, mergeRequest } from "../../../model/finding.ts";
import { BINARY, byId, createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { exportFindings } from "./export.ts";
import { listDuplicates, mergeFindings } from "./merging.ts";
import { updateFindings } from "./queries.ts";

const tags = ["Findings"];
const duplicates = json(listOf(z.object({ findings: z.array(finding) })), "The first 100 groups");

export const findingReviewRoutes = createApi()
  .openapi(
    createRoute({
      method: "get",
      path: "/findings/export",
      tags,
      summary: "Download the findings that match, as CSV or Excel",
      request: { query: findingFilter.extend({ format: z.enum(["csv", "xlsx"]).default("csv") }) },
      responses: { 200: { description: "The file", content: { "*/*": { schema: BINARY } } }, ...failures },
    }),
    async (c) => {
      const { format, ...filter } = c.req.valid("query");
      return c.body(Readable.toWeb(await exportFindings(c.var.scope, format, filter)) as ReadableStream, 200, {
        "Content-Type": format === "csv" ? "text/csv; charset=utf-8" : FILE_FORMATS.xlsx.mime,
        "Content-Disposition": `attachment; filename="findings.${format}"`,
      });
    },
  )
  .openapi(
    createRoute({
      method: "patch",
      path: "/findings",
      tags,
      summary: "Select, dismiss or restore many findings: those in ids, or all that match the query",
      request: { query: findingFilter, body: jsonBody(bulkChange) },
      responses: { 200: json(z.object({ ids: z.array(id) }), "Those that changed"), ...failures },
    }),
    async (c) => c.json({ ids: await updateFindings(c.var.scope, c.req.valid("query"), c.req.valid("json")) }, 200),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/findings/{id}/merge",
      tags,
      summary: "Merge other findings into this one",
      request: { params: byId, body: jsonBody(mergeRequest) },
      responses: { 200: json(finding, "The finding that stays"), ...failures },
    }),
    async (c) =>
      c.json(await mergeFindings(c.var.scope, c.req.valid("param").id, c.req.valid("json").finding_ids), 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/projects/{id}/duplicates",
      tags,
      summary: "Open findings from different documents that seem to say the same",
      request: { params: byId },
      responses: { 200: duplicates, ...failures },
    }),
    async (c) => c.json(await listDuplicates(c.var.scope, { project_id: c.req.valid("param").id }), 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/clients/{id}/duplicates",
      tags,
      summary: "Open findings from a client's documents, answers and imported gaps that seem to say the same",
      request: { params: byId },
      responses: { 200: duplicates, ...failures },
    }),
    async (c) => c.json(await listDuplicates(c.var.scope, { client_id: c.req.valid("param").id }), 200),
  );
