import { createRoute } from "@hono/zod-openapi";
import { identity, identityChanges } from "../../../model/identity.ts";
import { createApi, deleted, failures, fileBody, json, jsonBody, sessionOnly } from "../../platform/http/api.ts";
import { requireOwner } from "../../platform/http/membership.ts";
import { removePicture, savePicture } from "./pictures.ts";
import { getIdentity, renameWorkspace } from "./queries.ts";

const shared = { tags: ["Workspace"], responses: { 200: json(identity, "Its name and logo"), ...failures } };
const forOwners = { ...shared, ...sessionOnly, middleware: requireOwner };

export const identityRoutes = createApi()
  .openapi(createRoute({ ...shared, method: "get", path: "/", summary: "The workspace's name and logo" }), async (c) =>
    c.json(await getIdentity(c.var.scope), 200),
  )
  .openapi(
    createRoute({
      ...forOwners,
      method: "patch",
      path: "/",
      summary: "Rename the workspace",
      request: { body: jsonBody(identityChanges) },
    }),
    async (c) => {
      const { name } = c.req.valid("json");
      if (name) await renameWorkspace(c.var.scope, name);
      return c.json(await getIdentity(c.var.scope), 200);
    },
  )
  .openapi(
    createRoute({
      ...forOwners,
      method: "put",
      path: "/logo",
      summary: "Set the logo, which is stored as PNG",
      requestBody: fileBody(),
    }),
    async (c) => {
      await savePicture(c.var.platform, c.var.scope, "logo", c.req.raw);
      return c.json(await getIdentity(c.var.scope), 200);
    },
  )
  .openapi(
    createRoute({ ...forOwners, method: "delete", path: "/logo", summary: "Remove the logo", responses: deleted }),
    async (c) => {
      await removePicture(c.var.scope, "logo");
      return c.body(null, 204);
    },
  );
