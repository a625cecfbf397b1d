import { createRoute } from "@hono/zod-openapi";
import { dashboard } from "../../../model/dashboard.ts";
import { createApi, failures, json } from "../../platform/http/api.ts";
import { getDashboard } from "./queries.ts";

export const dashboardRoutes = createApi().openapi(
  createRoute({
    method: "get",
    path: "/",
    tags: ["Engagements"],
    summary: "Where all the engagements stand",
    responses: { 200: json(dashboard, "The dashboard's figures and short lists"), ...failures },
  }),
  async (c) => c.json(await getDashboard(c.var.scope), 200),
);
