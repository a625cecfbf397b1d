import { createRoute } from "@hono/zod-openapi";
import { client, clientKind } from "../../../model/client.ts";
import { listOf } from "../../../model/fields.ts";
import { enquiry, enquiryChanges, enquiryQuery, inboxSummary } from "../../../model/inbox.ts";
import { BINARY, byId, createApi, deleted, failures, json, jsonBody, sessionOnly } from "../../platform/http/api.ts";
import { requireSiteOwner } from "../../platform/http/membership.ts";
import { mailAgain } from "./delivery.ts";
import { mailFor } from "./mails.ts";
import { makeClient } from "./make-client.ts";
import { deleteEnquiry, getEnquiry, listEnquiries, summarizeInbox, updateEnquiry } from "./queries.ts";

const shared = { tags: ["Inbox"], ...sessionOnly, middleware: requireSiteOwner };
const one = { ...shared, request: { params: byId }, responses: { 200: json(enquiry, "The request"), ...failures } };

export const inboxRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/",
      summary: "List contact requests and checklist sign-ups",
      request: { query: enquiryQuery },
      responses: { 200: json(listOf(enquiry), "One page of them"), ...failures },
    }),
    async (c) => c.json(await listEnquiries(c.var.scope.db, c.req.valid("query")), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/summary",
      summary: "How many are unread, and whether mail is going out",
      responses: { 200: json(inboxSummary, "The summary"), ...failures },
    }),
    async (c) => c.json(await summarizeInbox(c.var.platform), 200),
  )
  .openapi(createRoute({ ...one, method: "get", path: "/{id}", summary: "Read one request" }), async (c) =>
    c.json(await getEnquiry(c.var.scope.db, c.req.valid("param").id), 200),
  )
  .openapi(
    createRoute({
      ...one,
      method: "patch",
      path: "/{id}",
      summary: "Mark a request read or handled",
      request: { params: byId, body: jsonBody(enquiryChanges) },
    }),
    async (c) => c.json(await updateEnquiry(c.var.scope.db, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...one,
      method: "delete",
      path: "/{id}",
      summary: "Delete a request and its file in the outbox",
      responses: deleted,
    }),
    async (c) => {
      await deleteEnquiry(c.var.platform, c.req.valid("param").id);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...one,
      method: "post",
      path: "/{id}/client",
      summary: "Turn a request into a client, and mark it handled",
      request: { params: byId, body: { ...jsonBody(clientKind), required: false } },
      responses: { 200: json(client, "The new client, or the one of that name"), ...failures },
    }),
    async (c) => c.json(await makeClient(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...one,
      method: "get",
      path: "/{id}/mail",
      summary: "Download a request's mail, to send by hand",
      responses: {
        200: { description: "An .eml file", content: { "message/rfc822": { schema: BINARY } } },
        ...failures,
      },
    }),
    async (c) => {
      const { platform } = c.var;
      const mail = await mailFor(platform, await getEnquiry(platform.db, c.req.valid("param").id));
      return c.body(new Uint8Array(await platform.mailer.fileOf(mail)), 200, {
        "Content-Type": "message/rfc822",
        "Content-Disposition": 'attachment; filename="mail.eml"',
      });
    },
  )
  .openapi(
    createRoute({
      ...one,
      method: "post",
      path: "/{id}/mail",
      summary: "Try a request's mail again now",
      responses: { 202: json(enquiry, "Watch its mail_status"), ...failures },
    }),
    async (c) => c.json(await mailAgain(c.var.platform, c.req.valid("param").id), 202),
  );
