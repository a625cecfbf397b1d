import { createRoute } from "@hono/zod-openapi";
import { listOf } from "../../../model/fields.ts";
import {
  deliverableKind,
  issuedQuery,
  issuedReport,
  issueRequest,
  markingChoice,
  reportFormat,
} from "../../../model/issued.ts";
import { preview, previewQuery } from "../../../model/preview.ts";
import { notFound } from "../../platform/errors.ts";
import { byId, createApi, download, failures, fileBody, json, jsonBody } from "../../platform/http/api.ts";
import { storedRoutes } from "../../platform/http/record-routes.ts";
import { issuedKey } from "../../platform/storage/keys.ts";
import { type Owner, subjectOf } from "../deliverables/subject.ts";
import { issueUpload, issueWritten } from "./issue.ts";
import { deleteIssued, getIssued, listIssued } from "./queries.ts";
import { sendIssuedFile } from "./stored-files.ts";

const routes = storedRoutes("Issued report", { item: issuedReport, listed: issuedReport, query: issuedQuery });
const { tags } = routes.read;
const issued = { 201: json(listOf(issuedReport), "The new versions"), ...failures };

/** The same two routes serve a client, an exercise and a run. */
export const issuingRoutes = (owner: Owner) =>
  createApi()
    .openapi(
      createRoute({
        method: "post",
        path: "/{id}/issued-reports",
        tags,
        summary: "Issue documents in all their formats, as the records are now",
        request: { params: byId, body: jsonBody(issueRequest) },
        responses: issued,
      }),
      async (c) => {
        const { platform, scope } = c.var;
        const subject = await subjectOf(scope, owner, c.req.valid("param").id);
        const items = await issueWritten(platform, scope, subject, c.req.valid("json"));
        return c.json({ items, total: items.length }, 201);
      },
    )
    .openapi(
      createRoute({
        method: "post",
        path: "/{id}/issued-reports/{kind}",
        tags,
        summary: "Issue your own PDF, Word, PowerPoint or Excel file as a document's next version",
        request: { params: byId.extend({ kind: deliverableKind }), query: markingChoice },
        requestBody: fileBody(),
        responses: { ...issued, 201: json(issuedReport, "The new version") },
      }),
      async (c) => {
        const [{ platform, scope }, { id, kind }] = [c.var, c.req.valid("param")];
        const chosen = { ...c.req.valid("query"), kind };
        const [report] = await issueUpload(platform, scope, await subjectOf(scope, owner, id), chosen, c.req.raw);
        return c.json(report, 201);
      },
    );

export const issuedRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listIssued(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.read, async (c) => c.json(await getIssued(c.var.scope, c.req.valid("param").id), 200))
  .openapi(
    createRoute({
      method: "get",
      path: "/{id}/files/{format}",
      tags,
      summary: "Download one of its files",
      request: { params: byId.extend({ format: reportFormat }) },
      responses: download,
    }),
    async (c) => {
      const { id, format } = c.req.valid("param");
      return sendIssuedFile(c, await getIssued(c.var.scope, id), format);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/{id}/preview",
      tags,
      summary: "A few pages, slides or sheets of its first file",
      request: { params: byId, query: previewQuery },
      responses: { 200: json(preview, "Those from the offset on"), ...failures },
    }),
    async (c) => {
      const { storage, readers } = c.var.platform;
      const { id, files } = await getIssued(c.var.scope, c.req.valid("param").id);
      const [file] = files;
      if (!file) throw notFound("File");
      const { offset } = c.req.valid("query");
      const read = (path: string) => readers.preview({ path, filename: file.filename }, file.format, offset);
      return c.json(await storage.withLocalFile(issuedKey(id, file.format), read), 200);
    },
  )
  .openapi({ ...routes.delete, summary: "Delete one version, its files and its links" }, async (c) => {
    await deleteIssued(c.var.scope, c.var.platform.jobs, c.req.valid("param").id);
    return c.body(null, 204);
  });
