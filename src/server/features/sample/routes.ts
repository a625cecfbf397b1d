import { createRoute } from "@hono/zod-openapi";
import { sample, sampleContents } from "../../../model/sample.ts";
import { createApi, deleted, failures, json } from "../../platform/http/api.ts";
import { contentsOf, getSample, removeSample, startLoading } from "./queries.ts";

const shared = { tags: ["Sample"], path: "/" as const };
const state = json(sample, "Where it stands");

export const sampleRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      summary: "Whether the sample engagement is loaded",
      responses: { 200: state, ...failures },
    }),
    async (c) => c.json(await getSample(c.var.scope), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      summary: "Load the sample engagement, unless it is here or on its way; watch its status",
      responses: { 202: state, ...failures },
    }),
    async (c) => c.json(await startLoading(c.var.scope, c.var.platform.jobs), 202),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/contents",
      summary: "Count what removing the sample would delete",
      responses: { 200: json(sampleContents, "The counts"), ...failures },
    }),
    async (c) => c.json(await contentsOf(c.var.scope), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "delete",
      summary: "Remove the sample's clients, with all of their records and files",
      responses: deleted,
    }),
    async (c) => {
      await removeSample(c.var.scope, c.var.platform.jobs);
      return c.body(null, 204);
    },
  );
