import { Hono } from "hono";
import { compress } from "hono/compress";
import { requestId } from "hono/request-id";
import { JOIN_PATH } from "../model/paths.ts";
import { api } from "./api.ts";
import { authRoutes } from "./features/accounts/auth-routes.ts";
import { runGuestRoutes } from "./features/runs/guest-routes.ts";
import { sitePages } from "./features/site/pages.ts";
import { isReachable } from "./platform/database/connect.ts";
import { notFound } from "./platform/errors.ts";
import { answerError } from "./platform/http/answer-error.ts";
import type { ApiEnv } from "./platform/http/api.ts";
import { limitBodies, refuseOtherSites, refuseUnknownHosts } from "./platform/http/guards.ts";
import { loggedRequest } from "./platform/http/logged-request.ts";
import { contentSecurityPolicy, neverCached, securityHeaders } from "./platform/http/security-headers.ts";
import { livePages, workspacePages } from "./platform/http/web-app.ts";
import type { Platform } from "./platform/platform.ts";

/** What every request passes through, on either listener. */
function guardedApp(platform: Platform) {
  const app = new Hono<ApiEnv>({ strict: false }).onError(answerError);

  app.use(requestId({ limitLength: 64 }), async (c, next) => {
    c.set("platform", platform);
    const started = performance.now();
    await next();
    const ms = Math.round(performance.now() - started);
    const level = c.req.method === "GET" && c.res.status < 400 ? "debug" : "info";
    platform.log[level]({ ...loggedRequest(c), status: c.res.status, ms }, "request");
  });

  app.use(securityHeaders(platform.config), contentSecurityPolicy).use("/api/*", neverCached);

  app.get("/healthz", async (c) => {
    const isReady = await isReachable(platform.db);
    return isReady ? c.json({ status: "ok" }) : c.json({ status: "database unreachable" }, 503);
  });

  app.use(refuseUnknownHosts).use("/api/*", refuseOtherSites, limitBodies);
  return app;
}

function noSuchRoute(): never {
  throw notFound("Route");
}

/** For a client's Wi-Fi, over which no sign-in and no client's record may travel. */
export function createLanApp(platform: Platform) {
  return guardedApp(platform)
    .route("/api/v1", runGuestRoutes)
    .all("/api/*", noSuchRoute)
    .use(compress())
    .route("/", livePages())
    .get("/", (c) => c.redirect(JOIN_PATH));
}

export function createApp(platform: Platform) {
  const app = guardedApp(platform);
  app.route("/api/auth", authRoutes(platform.config));
  app.get("/.well-known/jwks.json", async (c) => c.json(await platform.auth.api.getJwks()));
  app.route("/api/v1", api);
  app.all("/api/*", noSuchRoute);
  return app.use(compress()).route("/", livePages()).route("/", workspacePages()).route("/", sitePages);
}
