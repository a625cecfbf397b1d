import { createRoute } from "@hono/zod-openapi";
import { action, actionChanges, actionQuery, actionSummary, newAction } from "../../../model/scip/action.ts";
import { budget, draftRequest, scip } from "../../../model/scip/scip.ts";
import { byId, createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { recordRoutes } from "../../platform/http/record-routes.ts";
import { deleteAction, getAction, updateAction } from "./actions.ts";
import { closeSources } from "./close.ts";
import { listActions } from "./list.ts";
import { addAction, agreeBudget, draftScip, getScip } from "./plan.ts";

const routes = recordRoutes("Action", {
  item: action,
  listed: actionSummary,
  query: actionQuery,
  input: newAction,
  changes: actionChanges,
});

export const actionRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listActions(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.create, async (c) => c.json(await addAction(c.var.platform, c.var.scope, c.req.valid("json")), 201))
  .openapi(routes.read, async (c) => c.json(await getAction(c.var.scope, c.req.valid("param").id), 200))
  .openapi(routes.update, async (c) =>
    c.json(await updateAction(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(
    { ...routes.delete, summary: "Delete one action. To keep a drafted one out, dismiss it instead" },
    async (c) => {
      await deleteAction(c.var.scope, c.req.valid("param").id);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...routes.read,
      method: "post",
      path: "/{id}/close-sources",
      summary: "Of an action that is done, mark its findings as fixed and its control as in place",
    }),
    async (c) => c.json(await closeSources(c.var.scope, c.req.valid("param").id), 200),
  );

const shared = { tags: ["Plans"], request: { params: byId }, responses: { 200: json(scip, "The plan"), ...failures } };

export const scipRoutes = createApi()
  .openapi(
    createRoute({ ...shared, method: "get", path: "/{id}/scip", summary: "A client's improvement plan" }),
    async (c) => c.json(await getScip(c.var.platform, c.var.scope, c.req.valid("param").id), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      path: "/{id}/scip/draft",
      summary: "Draft the plan from findings, exercises and imported reports. Edits are kept",
      request: { params: byId, body: { ...jsonBody(draftRequest), required: false } },
    }),
    async (c) =>
      c.json(await draftScip(c.var.platform, c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "put",
      path: "/{id}/scip/budget",
      summary: "Fund the actions that remove most loss within a budget, and defer the rest",
      request: { params: byId, body: jsonBody(budget) },
    }),
    async (c) =>
      c.json(await agreeBudget(c.var.platform, c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "delete",
      path: "/{id}/scip/budget",
      summary: "Drop the budget, and defer nothing",
    }),
    async (c) => c.json(await agreeBudget(c.var.platform, c.var.scope, c.req.valid("param").id, null), 200),
  );
