import { createRoute } from "@hono/zod-openapi";
import { estimate } from "../../../model/estimate.ts";
import { lossProfile } from "../../../model/loss-profile.ts";
import { newEstimate, report } from "../../../model/report.ts";
import { byId, createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { saveEstimate } from "../reports/queries.ts";
import { lossProfileOf } from "./loss-profile.ts";

const shared = { tags: ["Estimates"], request: { params: byId } };

export const estimateRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/loss-profile",
      summary: "What is known of a client, as `muster estimate` takes it",
      responses: { 200: json(lossProfile, "The profile"), ...failures },
    }),
    async (c) => c.json(await lossProfileOf(c.var.scope, c.req.valid("param").id), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/estimate",
      summary: "What incidents would cost a client, from what is known now",
      responses: { 200: json(estimate, "The estimate"), ...failures },
    }),
    async (c) => {
      const profile = await lossProfileOf(c.var.scope, c.req.valid("param").id);
      return c.json(await c.var.platform.renderers.estimate(profile), 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      path: "/{id}/estimates",
      summary: "Save today's estimate as a report that never changes",
      request: { params: byId, body: jsonBody(newEstimate) },
      responses: { 201: json(report, "The report"), ...failures },
    }),
    async (c) => {
      const [{ platform, scope }, { id }] = [c.var, c.req.valid("param")];
      const result = await platform.renderers.estimate(await lossProfileOf(scope, id));
      return c.json(await saveEstimate(scope, id, result, c.req.valid("json").title), 201);
    },
  );
