import { createRoute, type RouteConfig } from "@hono/zod-openapi";
import type { Account } from "../../../model/account.ts";
import { apiKey, apiKeyRequest, lowerOf, newApiKey, signedToken, TOKEN_MINUTES } from "../../../model/api-key.ts";
import { listOf } from "../../../model/fields.ts";
import { signToken } from "../../platform/auth/signed-tokens.ts";
import { AppError } from "../../platform/errors.ts";
import { byId, createApi, deleted, failures, json, jsonBody, sessionOnly } from "../../platform/http/api.ts";
import { requireRecentSignIn, requireSession } from "../../platform/http/caller.ts";
import { changeTeam } from "../team/change-team.ts";
import { bindKey, listKeys, refuseAnotherKey, revokeKey } from "./queries.ts";

const DAY_S = 24 * 60 * 60;

const tags = ["Keys and tokens"];
const bySession = { tags, ...sessionOnly, middleware: requireSession };

/** An owner has everyone's keys in hand, and any other member their own. */
const limitedTo = ({ user, workspace }: Account) => (workspace.role === "owner" ? undefined : user.id);

export const apiKeyRoutes = createApi()
  .openapi(
    createRoute({
      ...bySession,
      method: "get",
      path: "/api-keys",
      summary: "The caller's API keys, or for an owner all of the workspace's",
      responses: { 200: json(listOf(apiKey), "All of them, newest first"), ...failures },
    }),
    async (c) => {
      const items = await listKeys(c.var.scope, limitedTo(c.var.account));
      return c.json({ items, total: items.length }, 200);
    },
  )
  .openapi(
    createRoute({
      ...bySession,
      middleware: requireRecentSignIn,
      method: "post",
      path: "/api-keys",
      summary: "Create an API key for this workspace",
      request: { body: jsonBody(apiKeyRequest) },
      responses: { 201: json(newApiKey, "The key"), ...failures },
    }),
    async (c) => {
      const { platform, scope, account } = c.var;
      const request = c.req.valid("json");
      const { name, role, expires_in_days: days } = request;
      if (lowerOf(role, account.workspace.role) !== role)
        throw new AppError("forbidden", "Your role in this workspace is read-only, so your keys are too.");
      await refuseAnotherKey(scope);
      const body = { userId: scope.userId, name, expiresIn: days && days * DAY_S };
      const made = await platform.auth.api.createApiKey({ body });
      return c.json(await changeTeam(c, (change) => bindKey(change, made, request, account.user.has_two_factor)), 201);
    },
  )
  .openapi(
    createRoute({
      ...bySession,
      method: "delete",
      path: "/api-keys/{id}",
      summary: "Revoke an API key, and the tokens that it got",
      request: { params: byId },
      responses: deleted,
    }),
    async (c) => {
      await changeTeam(c, (change) => revokeKey(change, c.req.valid("param").id, limitedTo(c.var.account)));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      tags,
      security: [{ session: [] }, { key: [] }] as RouteConfig["security"],
      method: "post",
      path: "/tokens",
      summary: `Get a signed token for this workspace, which lasts ${TOKEN_MINUTES} minutes`,
      responses: { 201: json(signedToken, "The token"), ...failures },
    }),
    async (c) => {
      const { platform, caller, account } = c.var;
      if (caller.script?.via === "token")
        throw new AppError("forbidden", "A token cannot get another. Use an API key.");
      return c.json(await signToken(platform, caller, account), 201);
    },
  );
