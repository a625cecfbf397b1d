import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { listOf, oneLine } from "../../../model/fields.ts";
import { LIMITS } from "../../../model/limits.ts";
import { accountDeletion, credentials, sessionSummary } from "../../../model/sign-in.ts";
import type { AccountEvent } from "../../platform/auth/account-events.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import {
  type ApiEnv,
  byId,
  createApi,
  deleted,
  failures,
  invalidInput,
  json,
  jsonBody,
  sessionOnly,
} from "../../platform/http/api.ts";
import { requireRecentSignIn, requireSession } from "../../platform/http/caller.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { changeUnprovedEmail, getCredentials, passwordOf } from "./credentials.ts";
import { deleteAccount, previewDeletion } from "./delete-account.ts";
import { accountEmail, newPasswordOf } from "./endpoints.ts";
import { endSessions, listSessions } from "./sessions.ts";

const anySession = { tags: ["Accounts"], ...sessionOnly, middleware: requireSession };
const recent = { ...anySession, middleware: requireRecentSignIn };
const responses = { 200: json(credentials, "How the account signs in"), ...failures };

const actorOf = (c: Context<ApiEnv>) =>
  ({ user: c.var.caller.user, via: "session", address: callerAddress(c) }) as const;
const record = (c: Context<ApiEnv>, event: AccountEvent, detail?: string) =>
  c.var.platform.recordAccountEvent(actorOf(c), event, detail);
const current = (c: Context<ApiEnv>) => getCredentials(c.var.platform, c.var.caller.user.id);

/** The caller's own account. These need no workspace, so that someone who has none, or is shut out of theirs, can use them. */
export const ownAccountRoutes = createApi()
  .openapi(
    createRoute({ ...anySession, method: "get", path: "/", summary: "The caller's account", responses }),
    async (c) => c.json(await current(c), 200),
  )
  .openapi(
    createRoute({
      ...anySession,
      method: "patch",
      path: "/",
      summary: "Change the caller's name",
      request: { body: jsonBody(z.object({ name: oneLine(LIMITS.nameLength, "Please give your name.") })) },
      responses,
    }),
    async (c) => {
      const { internalAdapter } = await c.var.platform.auth.$context;
      await internalAdapter.updateUser(c.var.caller.user.id, c.req.valid("json"));
      return c.json(await current(c), 200);
    },
  )
  .openapi(
    createRoute({
      ...recent,
      method: "put",
      path: "/email",
      summary: "Change the address, on a server that sends no mail",
      request: { body: jsonBody(z.object({ email: accountEmail })) },
      responses,
    }),
    async (c) => {
      if (c.var.platform.mailer.hasServer)
        throw new AppError("conflict", "On this server a new address has to be confirmed with a mailed code.");
      const { email } = c.req.valid("json");
      await changeUnprovedEmail(c.var.platform, c.var.caller.user.id, email);
      await record(c, "account.email-changed", `To ${email}`);
      return c.json(await current(c), 200);
    },
  )
  .openapi(
    createRoute({
      ...recent,
      method: "put",
      path: "/password",
      summary: "Give a password to an account that has none",
      request: { body: jsonBody(z.object({ password: z.string() })) },
      responses,
    }),
    async (c) => {
      const { auth, config, db } = c.var.platform;
      if (await passwordOf(db, c.var.caller.user.id))
        throw new AppError("conflict", "This account has a password already.");
      const parsed = z.object({ password: newPasswordOf(config) }).safeParse(c.req.valid("json"));
      if (!parsed.success) throw invalidInput(parsed.error.issues);
      await auth.api.setPassword({ headers: c.req.raw.headers, body: { newPassword: parsed.data.password } });
      await record(c, "account.password-changed");
      return c.json(await current(c), 200);
    },
  )
  .openapi(
    createRoute({
      ...anySession,
      method: "get",
      path: "/sessions",
      summary: "Where the caller is signed in",
      responses: { 200: json(listOf(sessionSummary), "This session first"), ...failures },
    }),
    async (c) => {
      const items = await listSessions(c.var.platform, c.var.caller.user.id, c.var.caller.session?.id);
      return c.json({ items, total: items.length }, 200);
    },
  )
  .openapi(
    createRoute({
      ...anySession,
      method: "delete",
      path: "/sessions/{id}",
      summary: "Sign one session out",
      request: { params: byId },
      responses: deleted,
    }),
    async (c) => {
      const ended = await endSessions(c.var.platform, c.var.caller.user.id, ({ id }) => id === c.req.valid("param").id);
      if (ended === 0) throw notFound("Session");
      await record(c, "account.sessions-ended");
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...anySession,
      method: "get",
      path: "/deletion",
      summary: "What deleting the account would do",
      responses: { 200: json(accountDeletion, "Workspaces by name"), ...failures },
    }),
    async (c) => c.json(await previewDeletion(c.var.platform.db, c.var.caller.user.id), 200),
  )
  .openapi(
    createRoute({
      ...recent,
      method: "delete",
      path: "/",
      summary: "Delete the account, and each workspace that has no other member",
      responses: deleted,
    }),
    async (c) => {
      await deleteAccount(c.var.platform, actorOf(c));
      return c.body(null, 204);
    },
  );
