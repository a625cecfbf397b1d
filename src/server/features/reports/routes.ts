import { createRoute } from "@hono/zod-openapi";
import {
  report,
  reportImport,
  reportQuery,
  reportReading,
  reportSummary,
  reportTotals,
} from "../../../model/report.ts";
import { createApi, failures, fileBody, json, jsonBody } from "../../platform/http/api.ts";
import { withUpload } from "../../platform/http/receive-file.ts";
import { storedRoutes } from "../../platform/http/record-routes.ts";
import { importReport } from "./import.ts";
import { deleteReport, getReport, listReports, totalsOf } from "./queries.ts";

const routes = storedRoutes("Report", { item: report, listed: reportSummary, query: reportQuery });
const { tags } = routes.read;

export const reportRoutes = createApi()
  .openapi({ ...routes.list, summary: "List saved estimates and imported reports" }, async (c) =>
    c.json(await listReports(c.var.scope, c.req.valid("query")), 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/summary",
      tags,
      summary: "The average breach cost",
      responses: { 200: json(reportTotals, "The average"), ...failures },
    }),
    async (c) => c.json(await totalsOf(c.var.scope), 200),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/threatcaptain/read",
      tags,
      summary: "Read a ThreatCaptain report from a PDF, JSON, CSV or Excel file, and store nothing",
      request: { body: fileBody() },
      responses: { 200: json(reportReading, "What was read"), ...failures },
    }),
    async (c) => {
      const { storage, readers } = c.var.platform;
      return c.json(await withUpload(storage, c.req.raw, readers.readReport), 200);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/threatcaptain",
      tags,
      summary: "Import a ThreatCaptain report, or update the one with that ID",
      request: { body: jsonBody(reportImport) },
      responses: { 200: json(report, "It was updated"), 201: json(report, "It is new"), ...failures },
    }),
    async (c) => {
      const { report: saved, isNew } = await importReport(c.var.scope, c.req.valid("json"));
      return c.json(saved, isNew ? 201 : 200);
    },
  )
  .openapi(routes.read, async (c) => c.json(await getReport(c.var.scope, c.req.valid("param").id), 200))
  .openapi({ ...routes.delete, summary: "Delete one report, and the findings that came from it" }, async (c) => {
    await deleteReport(c.var.scope, c.req.valid("param").id);
    return c.body(null, 204);
  });
