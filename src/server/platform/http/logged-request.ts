import type { Context } from "hono";
import { matchedRoutes } from "hono/route";
import type { ApiEnv } from "./api.ts";

const RECORD_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The route's own pattern, with records' ids filled in. Any other part of a path may be a join code or a mangled link. */
function loggedPath(c: Context): string {
  const given = c.req.path.split("/");
  const pattern = matchedRoutes(c).find(({ method }) => method !== "ALL")?.path ?? "/*";
  return pattern
    .split("/")
    .map((part, index) => (RECORD_ID.test(given[index] ?? "") ? given[index] : part))
    .join("/");
}

export const loggedRequest = (c: Context<ApiEnv>) => ({
  request_id: c.var.requestId,
  user_id: c.get("caller")?.user.id,
  method: c.req.method,
  path: loggedPath(c),
});
