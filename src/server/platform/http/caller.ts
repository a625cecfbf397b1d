import { KEY_PREFIX } from "../../../model/api-key.ts";
import { callerByKey } from "../auth/api-keys.ts";
import { isConfirmed, NOT_CONFIRMED } from "../auth/confirmation.ts";
import { callerByToken } from "../auth/signed-tokens.ts";
import { AppError } from "../errors.ts";
import type { Platform } from "../platform.ts";
import type { Caller, Guard } from "./api.ts";

async function scriptWith(platform: Platform, bearer: string): Promise<Caller> {
  const caller = await (bearer.startsWith(KEY_PREFIX) ? callerByKey : callerByToken)(platform, bearer);
  if (!caller)
    throw new AppError("unauthenticated", "This API key or token is wrong, has expired or has been revoked.");
  return caller;
}

export const requireCaller: Guard = async (c, next) => {
  const bearer = /^Bearer\b *(.*)/i.exec(c.req.header("Authorization") ?? "")?.[1];
  // A cookie that comes along neither rescues a bad key nor adds to a good one.
  if (bearer !== undefined) {
    c.set("caller", await scriptWith(c.var.platform, bearer));
    return next();
  }

  const { auth } = c.var.platform;
  const { response, headers } = await auth.api.getSession({ headers: c.req.raw.headers, returnHeaders: true });
  if (!response) throw new AppError("unauthenticated", "You must be logged in");

  const { user, session } = response;
  c.set("caller", {
    user: { id: user.id, name: user.name, email: user.email, has_two_factor: user.twoFactorEnabled === true },
    session: { id: session.id, confirmedAt: session.confirmedAt ?? session.createdAt },
  });
  // A session that is in use gets a later expiry, which the cookie has to learn.
  for (const cookie of headers.getSetCookie()) c.header("Set-Cookie", cookie, { append: true });
  await next();
};

export const requireSession: Guard = (c, next) => {
  if (c.var.caller.session) return next();
  throw new AppError("forbidden", "A script cannot do this. Sign in to Muster and do it there.");
};

/** For a change that someone at an unlocked laptop, or with a leaked key, must not be able to make. */
export const requireRecentSignIn: Guard = (c, next) => {
  const { session } = c.var.caller;
  if (session && !isConfirmed(session.confirmedAt)) throw new AppError("reauthenticate", NOT_CONFIRMED);
  return requireSession(c, next);
};
