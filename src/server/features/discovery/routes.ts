import { createRoute } from "@hono/zod-openapi";
import { controlId } from "../../../model/control.ts";
import {
  answerChanges,
  clientControl,
  issuedLink,
  linkRequest,
  questionnaire,
  settlement,
  workbookReceipt,
} from "../../../model/discovery.ts";
import { listOf } from "../../../model/fields.ts";
import { FILE_FORMATS } from "../../../model/file-formats.ts";
import { BINARY, byId, createApi, deleted, failures, fileBody, json, jsonBody } from "../../platform/http/api.ts";
import { clientKey, findClientKey, saveAnswers } from "./answers.ts";
import { listClientControls, settleControl } from "./control-states.ts";
import { closeLink, getQuestionnaire, issueLink } from "./links.ts";
import { importWorkbook, questionnaireWorkbook } from "./workbook.ts";

const shared = { tags: ["Discovery"], request: { params: byId } };
const answered = { 200: json(questionnaire, "The answers, and the link's state"), ...failures };

export const discoveryRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/questionnaire",
      summary: "A client's answers",
      responses: answered,
    }),
    async (c) => c.json(await getQuestionnaire(c.var.platform, c.var.scope, c.req.valid("param").id), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "patch",
      path: "/{id}/questionnaire",
      summary: "Answer some questions for a client",
      request: { params: byId, body: jsonBody(answerChanges) },
      responses: answered,
    }),
    async (c) => {
      const [{ platform, scope }, { id }] = [c.var, c.req.valid("param")];
      await saveAnswers(scope.db, clientKey(scope, id), c.req.valid("json").answers, "consultant");
      return c.json(await getQuestionnaire(platform, scope, id), 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      path: "/{id}/questionnaire/link",
      summary: "Make the client a link, in place of any earlier one. Needs PUBLIC_URL",
      request: { params: byId, body: jsonBody(linkRequest) },
      responses: { 201: json(issuedLink, "The link"), ...failures },
    }),
    async (c) => {
      const about = { clientId: c.req.valid("param").id, replyTo: c.var.account.user.email };
      return c.json(await issueLink(c.var.platform, c.var.scope, about, c.req.valid("json")), 201);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "delete",
      path: "/{id}/questionnaire/link",
      summary: "Close the link",
      responses: deleted,
    }),
    async (c) => {
      await closeLink(c.var.scope, c.req.valid("param").id);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/questionnaire/workbook",
      summary: "Download the questionnaire as an Excel file",
      responses: {
        200: { description: "The file", content: { [FILE_FORMATS.xlsx.mime]: { schema: BINARY } } },
        ...failures,
      },
    }),
    async (c) =>
      c.body(new Uint8Array(await questionnaireWorkbook(c.var.scope, c.req.valid("param").id)), 200, {
        "Content-Type": FILE_FORMATS.xlsx.mime,
        "Content-Disposition": 'attachment; filename="questionnaire.xlsx"',
      }),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      path: "/{id}/questionnaire/workbook",
      summary: "Upload the file that the client filled in",
      request: { params: byId, body: fileBody() },
      responses: { 200: json(workbookReceipt, "What was read"), ...failures },
    }),
    async (c) => c.json(await importWorkbook(c.var.platform, c.var.scope, c.req.valid("param").id, c.req.raw), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/controls",
      summary: "Each control's state at a client, with the evidence",
      responses: { 200: json(listOf(clientControl), "All of them"), ...failures },
    }),
    async (c) => {
      const { scope } = c.var;
      const items = await listClientControls(scope.db, await findClientKey(scope, c.req.valid("param").id));
      return c.json({ items, total: items.length }, 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "patch",
      path: "/{id}/controls/{control}",
      summary: "Settle a control's state",
      request: { params: byId.extend({ control: controlId }), body: jsonBody(settlement) },
      responses: { 200: json(clientControl, "The control"), ...failures },
    }),
    async (c) => {
      const { id, control } = c.req.valid("param");
      const key = await findClientKey(c.var.scope, id);
      return c.json(await settleControl(c.var.scope.db, key, control, c.req.valid("json").state), 200);
    },
  );
