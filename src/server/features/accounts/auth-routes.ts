import { setTimeout } from "node:timers/promises";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { isConfirmed, NOT_CONFIRMED } from "../../platform/auth/confirmation.ts";
import { actorIn } from "../../platform/auth/sign-ins.ts";
import { CALLER_ADDRESS_HEADER } from "../../platform/auth/sign-up-gate.ts";
import type { Config } from "../../platform/config.ts";
import { AppError } from "../../platform/errors.ts";
import { type ApiEnv, invalidInput } from "../../platform/http/api.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { asGuess, countMail } from "./attempt-limits.ts";
import { passwordOf } from "./credentials.ts";
import { AFTER, type AuthCall, BEFORE } from "./endpoint-rules.ts";
import { type Endpoint, endpointsFor } from "./endpoints.ts";

/** Longer than the work that is done only for an address that has an account, so that the time tells nothing. */
const EVEN_TIME_MS = 300;

/** Better Auth's routes, each checked and counted before the library sees it. */
export function authRoutes(config: Config) {
  const routes = new Hono<ApiEnv>();
  for (const [path, endpoint] of Object.entries(endpointsFor(config)))
    routes.on(endpoint.body ? "POST" : "GET", `/${path}`, (c) => answer(c, path, endpoint));
  return routes;
}

async function answer(c: Context<ApiEnv>, path: string, endpoint: Endpoint): Promise<Response> {
  const { platform } = c.var;
  if (endpoint.needsMail && !platform.mailer.hasServer)
    throw new AppError("conflict", "This server sends no mail. Its operator can set SMTP_URL.");
  const headers = new Headers(c.req.raw.headers);
  headers.set(CALLER_ADDRESS_HEADER, callerAddress(c));
  headers.set("Content-Type", "application/json");
  const body = endpoint.body && (await readBody(c, endpoint.body));
  const current = body && (await platform.auth.api.getSession({ headers, query: { disableRefresh: true } }));
  const call: AuthCall = { platform, headers, body: body ?? {}, current: current ?? undefined };

  if (endpoint.session) await checkSession(call, endpoint);
  await BEFORE[path]?.(call);
  const url = new URL(c.req.url);
  // The library would follow it.
  url.searchParams.delete("callbackURL");
  const request = new Request(url, { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) });
  const response = await counted(call, endpoint, () => platform.auth.handler(request));

  if (endpoint.refusal && response.status >= 400 && response.status < 500)
    throw new AppError("invalid", endpoint.refusal);
  if (response.ok && current) {
    await AFTER[path]?.({ ...call, current });
    if (endpoint.event)
      await platform.recordAccountEvent(actorIn(current.user, headers), endpoint.event, endpoint.detail?.(call.body));
  }
  // The library words one refusal in two ways, by whether the provider's address has an account.
  const location = response.headers.get("Location");
  if (location) response.headers.set("Location", location.replace(/&error_description=[^&]*/, ""));
  return response;
}

async function readBody(c: Context<ApiEnv>, schema: NonNullable<Endpoint["body"]>) {
  const text = await c.req.text();
  // A form on another site can send any other type without asking first.
  if (text && !c.req.header("Content-Type")?.includes("application/json")) throw new HTTPException(415);
  const given = await c.req.json().catch(() => {
    if (text) throw new AppError("invalid", "Malformed JSON in request body");
    return {};
  });
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw invalidInput(parsed.error.issues);
  return parsed.data;
}

async function checkSession({ platform, current, body }: AuthCall, endpoint: Endpoint): Promise<void> {
  if (!current) throw new AppError("unauthenticated", "You must be logged in");
  const { session, user } = current;
  if (endpoint.session !== "recent" || isConfirmed(session.confirmedAt ?? session.createdAt)) return;
  // The library is about to check this password, which is proof enough.
  if (body.password && (await passwordOf(platform.db, user.id))) return;
  throw new AppError("reauthenticate", NOT_CONFIRMED);
}

async function counted(call: AuthCall, { counts, session }: Endpoint, run: () => Promise<Response>) {
  const { platform, headers, body, current } = call;
  const caller = headers.get(CALLER_ADDRESS_HEADER) ?? "";
  const email = (body.email ?? body.newEmail) as string | undefined;
  if (counts === "mail") {
    await countMail(platform.rateLimits, platform.config.isLocal ? undefined : caller, email ?? "");
    const isDiscreet = platform.mailer.hasServer || !platform.config.isLocal;
    return (await Promise.all([run(), isDiscreet && setTimeout(EVEN_TIME_MS)]))[0];
  }
  if (counts !== "guess") return run();
  const evenTime = setTimeout(EVEN_TIME_MS, undefined, { ref: false });
  const response = await asGuess(platform.rateLimits, caller, session ? current?.user.email : email, run);
  if (!response.ok) await evenTime;
  return response;
}
