import { randomUUID } from "node:crypto";
import { type BetterAuthOptions, betterAuth } from "better-auth";
import { getOAuthState } from "better-auth/api";
import { organization } from "better-auth/plugins/organization";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { type Config, originOf } from "../config.ts";
import type { Database } from "../database/connect.ts";
import type { Events } from "../events.ts";
import type { Log } from "../log.ts";
import type { RateLimits } from "../rate-limits.ts";
import type { AccountEvents } from "./account-events.ts";
import type { AccountMail } from "./account-mail.ts";
import { apiKeys } from "./api-keys.ts";
import { mailedCodes, passwordOptions } from "./mailed-proofs.ts";
import { secondFactor, secondFactorRules } from "./second-factor.ts";
import { actorIn, signIns } from "./sign-ins.ts";
import { CALLER_ADDRESS_HEADER, type SignUpGate } from "./sign-up-gate.ts";
import { signedTokens } from "./signed-tokens.ts";
import { singleSignOn } from "./single-sign-on.ts";

export type Auth = ReturnType<typeof createAuth>;

export interface AuthParts {
  config: Config;
  database: Database;
  secret: string;
  gate: SignUpGate;
  mail: AccountMail;
  recordEvent: AccountEvents;
  events: Events;
  rateLimits: RateLimits;
  log: Log;
}

const HOUR_S = 60 * 60;
const IDLE_DAYS = 7;
const RENEWED_FOR_DAYS = 30;

/** Requests reach it only through features/accounts/auth-routes.ts, which checks and counts them. */
export function createAuth(parts: AuthParts) {
  const { config, database, secret, rateLimits, log } = parts;
  return betterAuth({
    secret,
    baseURL: originOf(config),
    database: { db: database.raw, type: database.type, transaction: true },
    ...passwordOptions(parts),
    plugins: [
      organization(),
      mailedCodes(parts),
      singleSignOn(parts),
      secondFactor(),
      secondFactorRules(rateLimits),
      signIns(parts),
      apiKeys(),
      signedTokens(),
    ],
    session: {
      expiresIn: IDLE_DAYS * 24 * HOUR_S,
      updateAge: HOUR_S,
      // `confirmedAt` takes the place of the library's rule, which no password can satisfy again.
      freshAge: 0,
      additionalFields: { confirmedAt: { type: "date", required: false, input: false } },
    },
    user: {
      validateUserInfo: ({ user, source }) =>
        source.action === "create-user" && source.method === "oauth" && !user.emailVerified
          ? { error: "account_not_linked" }
          : undefined,
    },
    account: {
      updateAccountOnSignIn: false,
      // Only a signed-in user links a provider, so its address need be neither theirs nor proved.
      accountLinking: {
        disableImplicitLinking: true,
        allowDifferentEmails: true,
        trustedProviders: config.providers.map(({ id }) => id),
      },
    },
    verification: { storeIdentifier: "hashed" },
    databaseHooks: databaseHooks(parts),
    rateLimit: { enabled: false },
    advanced: {
      cookiePrefix: "muster",
      useSecureCookies: config.publicUrl?.protocol === "https:",
      database: { generateId: () => randomUUID() },
      ipAddress: { ipAddressHeaders: [CALLER_ADDRESS_HEADER] },
      // `refuseOtherSites` guards these routes along with all others, and lets scripts in.
      disableCSRFCheck: true,
    },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_, message) => log.warn({ source: "auth" }, String(message)) },
    onAPIError: { errorURL: SIGN_IN_PATH, throw: true },
  });
}

/** An "after" hook waits for its transaction to commit. A "before" hook may run inside one, and must not query. */
function databaseHooks({ config, gate, events, recordEvent }: AuthParts): BetterAuthOptions["databaseHooks"] {
  // Muster calls no provider on a user's behalf, so it keeps none of their tokens.
  const withoutTokens = async () => ({ data: { accessToken: null, refreshToken: null, idToken: null } });
  return {
    user: { create: { after: (user, request) => gate.admit(user, request?.headers ?? new Headers()) } },
    account: {
      update: { before: withoutTokens },
      create: {
        before: withoutTokens,
        async after({ userId, providerId }, request) {
          const provider = config.providers.find(({ id }) => id === providerId);
          // A newcomer's first row changes nothing. Counting rows would miss a link by someone who had only mailed codes.
          if (!provider || !(await getOAuthState())?.link) return;
          const user = await request?.context.internalAdapter.findUserById(userId);
          if (user) await recordEvent(actorIn(user, request?.headers), "account.sso-linked", provider.name);
        },
      },
    },
    session: {
      update: {
        async before(_, request) {
          const age = Date.now() - Number(request?.context.session?.session.createdAt);
          if (age > RENEWED_FOR_DAYS * 24 * HOUR_S * 1_000) return { data: { expiresAt: new Date() } };
        },
      },
      delete: { after: async ({ userId }) => events.publish("access-changed", { user_id: userId }) },
    },
  };
}
