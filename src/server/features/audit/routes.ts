import { Readable } from "node:stream";
import { createRoute } from "@hono/zod-openapi";
import { auditActor, auditEntry, auditFilter, auditQuery } from "../../../model/audit.ts";
import { listOf } from "../../../model/fields.ts";
import { createApi, download, failures, json, sessionOnly } from "../../platform/http/api.ts";
import { requireOwner } from "../../platform/http/membership.ts";
import { exportEntries, listActors, listEntries } from "./queries.ts";

const shared = { method: "get" as const, tags: ["Audit log"], ...sessionOnly, middleware: requireOwner };

export const auditRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      path: "/",
      summary: "Who did what in the workspace",
      request: { query: auditQuery },
      responses: { 200: json(listOf(auditEntry), "One page of entries"), ...failures },
    }),
    async (c) => c.json(await listEntries(c.var.scope, c.req.valid("query")), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      path: "/actors",
      summary: "The people who appear in it",
      responses: { 200: json(listOf(auditActor), "All of them"), ...failures },
    }),
    async (c) => {
      const items = await listActors(c.var.scope);
      return c.json({ items, total: items.length }, 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      path: "/export",
      summary: "Download the entries that match, as CSV",
      request: { query: auditFilter },
      responses: download,
    }),
    (c) =>
      c.body(Readable.toWeb(exportEntries(c.var.scope, c.req.valid("query"))) as ReadableStream, 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": 'attachment; filename="audit-log.csv"',
      }),
  );
