import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { site, siteChanges } from "../../../model/site.ts";
import { createApi, deleted, failures, fileBody, json, jsonBody, sessionOnly } from "../../platform/http/api.ts";
import { requireSiteOwner } from "../../platform/http/membership.ts";
import { removePicture, savePicture } from "../identity/pictures.ts";
import { getSite, updateSite } from "./queries.ts";

const shared = {
  tags: ["Site"],
  ...sessionOnly,
  middleware: requireSiteOwner,
  responses: { 200: json(site, "What the public site says"), ...failures },
};
const photo = {
  ...shared,
  path: "/founders/{number}/photo",
  request: { params: z.object({ number: z.enum(["1", "2"]) }) },
} as const;

export const siteRoutes = createApi()
  .openapi(createRoute({ ...shared, method: "get", path: "/", summary: "The public site's settings" }), async (c) =>
    c.json(await getSite(c.var.scope.db), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "patch",
      path: "/",
      summary: "Change the given settings and claims",
      request: { body: jsonBody(siteChanges) },
    }),
    async (c) => c.json(await updateSite(c.var.scope.db, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({ ...photo, method: "put", summary: "Set a co-founder's photo", requestBody: fileBody() }),
    async (c) => {
      await savePicture(c.var.platform, c.var.scope, `founder-${c.req.valid("param").number}`, c.req.raw);
      return c.json(await getSite(c.var.scope.db), 200);
    },
  )
  .openapi(
    createRoute({ ...photo, method: "delete", summary: "Remove a co-founder's photo", responses: deleted }),
    async (c) => {
      await removePicture(c.var.scope, `founder-${c.req.valid("param").number}`);
      return c.body(null, 204);
    },
  );
