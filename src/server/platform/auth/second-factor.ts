import type { BetterAuthPlugin, GenericEndpointContext } from "better-auth";
import { APIError, createAuthMiddleware } from "better-auth/api";
import { generateRandomString } from "better-auth/crypto";
import { twoFactor } from "better-auth/plugins/two-factor";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { TooManyRequests } from "../errors.ts";
import type { RateLimit, RateLimits } from "../rate-limits.ts";

const ONCE: RateLimit = { name: "authenticator code", most: 1, per: "quarter hour", of: "uses of one code" };

const isFirstFactor = (path = "") => /^\/(sign-in|callback)\//.test(path);

/** Whose sign-in this browser has begun, and has yet to finish with a second factor. */
export async function challengedUserId(request: GenericEndpointContext): Promise<string | undefined> {
  const { createAuthCookie, internalAdapter, secret } = request.context;
  const challenge = await request.getSignedCookie(createAuthCookie("two_factor").name, secret);
  return challenge ? (await internalAdapter.findVerificationValue(challenge))?.value : undefined;
}

/** Read from paper, so with one case and nothing that looks like something else. */
function backupCodes(): string[] {
  const half = () =>
    generateRandomString(40, "a-z", "0-9")
      .replace(/[01ilo]/g, "")
      .slice(0, 5);
  return Array.from({ length: 10 }, () => `${half()}-${half()}`);
}

/** The library asks for the second factor only after a password. This asks after every way of signing in. */
export function secondFactor() {
  const plugin = twoFactor({
    issuer: "Muster",
    allowPasswordless: true,
    backupCodeOptions: { customBackupCodesGenerate: backupCodes },
  });
  const after = plugin.hooks.after.map(({ handler }) => ({
    matcher: ({ path }: { path?: string }) => isFirstFactor(path),
    handler,
  }));
  return { ...plugin, hooks: { after } };
}

/** Must follow `secondFactor` among the plugins. */
export function secondFactorRules(rateLimits: RateLimits): BetterAuthPlugin {
  // A code that was seen over a shoulder stays right for a minute, unless it is spent (RFC 6238, section 5.2).
  const spendCode = createAuthMiddleware(async (request) => {
    const userId = await challengedUserId(request);
    if (!userId) return;
    await rateLimits.spend(ONCE, `${userId} ${request.body.code}`).catch((error) => {
      if (!(error instanceof TooManyRequests)) throw error;
      throw new APIError("BAD_REQUEST", {
        code: "CODE_USED",
        message: "That code was used already. Wait for the next.",
      });
    });
  });
  // Coming back from a provider is a redirect, so the address has to say that a step remains.
  const leadToStep = createAuthMiddleware(async (request) => {
    if ((request.context.returned as { twoFactorRedirect?: true }).twoFactorRedirect)
      throw request.redirect(`${SIGN_IN_PATH}?provider=second-factor`);
  });
  return {
    id: "second-factor-rules",
    hooks: {
      before: [{ matcher: ({ path }) => path === "/two-factor/verify-totp", handler: spendCode }],
      after: [{ matcher: ({ path }) => path === "/callback/:id", handler: leadToStep }],
    },
  };
}
