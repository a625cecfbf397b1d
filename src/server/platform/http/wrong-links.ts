import type { RateLimit } from "../rate-limits.ts";
import type { Guard } from "./api.ts";
import { callerAddress } from "./caller-address.ts";

/** Only links that open nothing count, so a whole office can read and answer. */
const WRONG_LINKS: RateLimit = { name: "link", most: 200, per: "hour", of: "wrong links from your network" };

/** For routes that a link's secret opens. */
export const limitWrongLinks: Guard = async (c, next) => {
  const [{ rateLimits }, caller] = [c.var.platform, callerAddress(c)];
  await rateLimits.check(WRONG_LINKS, caller);
  await next();
  if (c.res.status === 401) await rateLimits.spend(WRONG_LINKS, caller);
};
