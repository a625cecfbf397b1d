import type { BetterAuthPlugin, GenericEndpointContext } from "better-auth";
import { createAuthMiddleware, isAPIError } from "better-auth/api";
import type { AuthParts } from "./auth.ts";
import { challengedUserId } from "./second-factor.ts";
import { CALLER_ADDRESS_HEADER } from "./sign-up-gate.ts";

const WAYS: Record<string, string> = {
  "/sign-in/email": "Password",
  "/sign-in/email-otp": "Mailed link or code",
  "/callback/:id": "Single sign-on",
  "/two-factor/verify-totp": "Authenticator app",
  "/two-factor/verify-backup-code": "Backup code",
};

export const actorIn = <User>(user: User, headers?: Headers) =>
  ({ user, via: "session", address: headers?.get(CALLER_ADDRESS_HEADER) }) as const;

async function attemptedAccount(request: GenericEndpointContext) {
  const { internalAdapter } = request.context;
  if (request.body?.email) return (await internalAdapter.findUserByEmail(request.body.email))?.user;
  const userId = await challengedUserId(request);
  return userId ? internalAdapter.findUserById(userId) : undefined;
}

/** What follows each try at signing in. It comes after the second factor, which takes back a session that needs one. */
export function signIns({ gate, recordEvent }: AuthParts): BetterAuthPlugin {
  const handler = createAuthMiddleware(async (request) => {
    const { path, headers = new Headers(), context } = request;
    // Setting up an authenticator app checks its first code by the same route.
    if (context.session && path.startsWith("/two-factor/")) return;
    if (context.newSession) {
      await gate.ensureWorkspace(context.newSession.user, headers);
      await recordEvent(actorIn(context.newSession.user, headers), "account.signed-in", WAYS[path]);
    } else if (isAPIError(context.returned) && context.returned.statusCode >= 400) {
      const user = await attemptedAccount(request);
      if (user) await recordEvent(actorIn(user, headers), "account.sign-in-failed", WAYS[path]);
    }
  });
  return { id: "sign-ins", hooks: { after: [{ matcher: ({ path = "" }) => path in WAYS, handler }] } };
}
