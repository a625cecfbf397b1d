import { createRoute } from "@hono/zod-openapi";
import { houseStyle, houseStyleChanges } from "../../../model/house-style.ts";
import { createApi, failures, json, jsonBody, sessionOnly } from "../../platform/http/api.ts";
import { requireOwner } from "../../platform/http/membership.ts";
import { changeHouseStyle, getHouseStyle } from "./house-style.ts";

const shared = {
  path: "/house-style" as const,
  tags: ["Workspace"],
  responses: { 200: json(houseStyle, "The marking and every passage"), ...failures },
};

export const houseStyleRoutes = createApi()
  .openapi(createRoute({ ...shared, method: "get", summary: "The default marking and the standard text" }), async (c) =>
    c.json(await getHouseStyle(c.var.scope), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "patch",
      ...sessionOnly,
      middleware: requireOwner,
      summary: "Change the default marking, or reword or reset some passages",
      request: { body: jsonBody(houseStyleChanges) },
    }),
    async (c) => {
      await changeHouseStyle(c.var.scope, c.req.valid("json"));
      return c.json(await getHouseStyle(c.var.scope), 200);
    },
  );
