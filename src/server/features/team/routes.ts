import { createRoute } from "@hono/zod-openapi";
import { listOf } from "../../../model/fields.ts";
import {
  departure,
  invitationRequest,
  isNameOf,
  member,
  memberChanges,
  newTeamInvitation,
  ownAccess,
  teamInvitations,
  twoFactorRule,
  workspaceDeletion,
} from "../../../model/team.ts";
import { invalidField } from "../../platform/errors.ts";
import {
  byId,
  createApi,
  deleted,
  failures,
  type Guard,
  json,
  jsonBody,
  sessionOnly,
} from "../../platform/http/api.ts";
import { requireRecentSignIn } from "../../platform/http/caller.ts";
import { eventStream, streamOf } from "../../platform/http/event-stream.ts";
import { requireOwner } from "../../platform/http/membership.ts";
import type { RateLimit } from "../../platform/rate-limits.ts";
import { followAccess } from "./access-streams.ts";
import { changeTeam } from "./change-team.ts";
import { deleteWorkspace } from "./delete-workspace.ts";
import { invite, listInvitations, revokeInvitation } from "./invitations.ts";
import { changeRole, listMembers, removeMember, setTwoFactorRule } from "./members.ts";

const INVITATIONS: RateLimit = { name: "team invitation", most: 50, per: "day", of: "invitations" };

const tags = ["Team"];
const forOwners = { tags, ...sessionOnly, middleware: requireOwner };
const sensitive = { tags, ...sessionOnly, middleware: [requireOwner, requireRecentSignIn] as Guard[] };

export const teamRoutes = createApi()
  .openapi(
    createRoute({
      tags,
      method: "get",
      path: "/access",
      summary: "Follow one's own role. The stream ends when one's access changes",
      responses: { 200: streamOf(ownAccess), ...failures },
    }),
    (c) => {
      const { platform, scope, account } = c.var;
      return eventStream(c, (stream) => followAccess(platform, scope, ownAccess.parse(account.workspace), stream));
    },
  )
  .openapi(
    createRoute({
      tags,
      method: "get",
      path: "/members",
      summary: "The workspace's members",
      responses: { 200: json(listOf(member), "All of them"), ...failures },
    }),
    async (c) => {
      const items = await listMembers(c.var.scope);
      return c.json({ items, total: items.length }, 200);
    },
  )
  .openapi(
    createRoute({
      ...sensitive,
      method: "patch",
      path: "/members/{id}",
      summary: "Change a member's role",
      request: { params: byId, body: jsonBody(memberChanges) },
      responses: { 200: json(member, "The member"), ...failures },
    }),
    async (c) => {
      const [{ id }, { role }] = [c.req.valid("param"), c.req.valid("json")];
      return c.json(await changeTeam(c, (change) => changeRole(change, id, role)), 200);
    },
  )
  .openapi(
    createRoute({
      ...sensitive,
      method: "delete",
      path: "/members/{id}",
      summary: "Remove a member, which ends their access at once",
      request: { params: byId, query: departure },
      responses: deleted,
    }),
    async (c) => {
      await changeTeam(c, (change) => removeMember(change, c.req.valid("param").id, c.req.valid("query")));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      tags,
      ...sessionOnly,
      middleware: requireRecentSignIn,
      method: "post",
      path: "/leave",
      summary: "Leave the workspace, which withdraws the links that one made",
      responses: { 204: { description: "No longer a member" }, ...failures },
    }),
    async (c) => {
      await changeTeam(c, (change) => removeMember(change, change.userId, {}));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...forOwners,
      method: "get",
      path: "/invitations",
      summary: "The invitations that have not been accepted",
      responses: { 200: json(teamInvitations, "All of them, newest first"), ...failures },
    }),
    async (c) => c.json(await listInvitations(c.var.platform.config, c.var.scope), 200),
  )
  .openapi(
    createRoute({
      ...sensitive,
      method: "post",
      path: "/invitations",
      summary: "Invite a colleague, or renew their invitation",
      request: { body: jsonBody(invitationRequest) },
      responses: { 201: json(newTeamInvitation, "The invitation"), ...failures },
    }),
    async (c) => {
      const { config, rateLimits } = c.var.platform;
      await rateLimits.spend(INVITATIONS, c.var.scope.userId);
      return c.json(await changeTeam(c, (change) => invite(config, change, c.req.valid("json"))), 201);
    },
  )
  .openapi(
    createRoute({
      ...forOwners,
      method: "delete",
      path: "/invitations/{id}",
      summary: "Revoke an invitation",
      request: { params: byId },
      responses: deleted,
    }),
    async (c) => {
      await changeTeam(c, (change) => revokeInvitation(change, c.req.valid("param").id));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...sensitive,
      method: "put",
      path: "/two-factor",
      summary: "Say whether every member needs a second factor",
      request: { body: jsonBody(twoFactorRule) },
      responses: { 200: json(twoFactorRule, "The rule"), ...failures },
    }),
    async (c) => {
      await changeTeam(c, (change) => setTwoFactorRule(change, c.req.valid("json").required));
      return c.json(c.req.valid("json"), 200);
    },
  )
  .openapi(
    createRoute({
      ...sensitive,
      method: "delete",
      path: "/",
      summary: "Delete the workspace with all its records and files",
      request: { query: workspaceDeletion },
      responses: deleted,
    }),
    async (c) => {
      const { platform, scope, account } = c.var;
      if (!isNameOf(account.workspace, c.req.valid("query").name))
        throw invalidField("name", "Please type the workspace's name exactly.");
      await changeTeam(c, async (change) => change.affects(await deleteWorkspace(change, change.queue)));
      // Its audit log has gone with it.
      platform.log.info({ workspace: scope.workspaceId, by: scope.userId }, "workspace deleted");
      // Asking for the rule prints the one-time link, if the site now needs an owner.
      await platform.signUpGate.ruleFor(new Headers());
      return c.body(null, 204);
    },
  );
