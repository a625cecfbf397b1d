import { randomUUID } from "node:crypto";
import { betterAuth } from "better-auth";
import { APIError, createAuthMiddleware } from "better-auth/api";
import { organization } from "better-auth/plugins/organization";
import { twoFactor } from "better-auth/plugins/two-factor";
import { MIN_PASSWORD_LENGTH } from "../../../model/account.ts";
import { LIMITS } from "../../../model/limits.ts";
import { shorten, storable } from "../../../model/text.ts";
import type { Config } from "../config.ts";
import type { Database } from "../database/connect.ts";
import type { Log } from "../log.ts";
import { CALLER_ADDRESS_HEADER, type SignUpGate } from "./sign-up-gate.ts";

export type Auth = ReturnType<typeof createAuth>;

export { CALLER_ADDRESS_HEADER };

/** The library offers far more. Only what has a screen and a test is reachable. */
export const AUTH_PATHS = ["sign-up/email", "sign-in/email", "sign-out", "get-session"];

export function createAuth(config: Config, database: Database, secret: string, gate: SignUpGate, log: Log) {
  return betterAuth({
    secret,
    baseURL: config.publicUrl?.origin ?? `http://localhost:${config.port}`,
    database: { db: database.raw, type: database.type, transaction: true },
    emailAndPassword: { enabled: true, autoSignIn: false, minPasswordLength: MIN_PASSWORD_LENGTH },
    plugins: [organization(), twoFactor()],
    session: { additionalFields: { confirmedAt: { type: "date", required: false, input: false } } },
    rateLimit: {
      enabled: !config.isLocal,
      customRules: { "/sign-in/email": { window: 60, max: 20 }, "/sign-up/email": { window: 60, max: 20 } },
    },
    advanced: {
      cookiePrefix: "muster",
      database: { generateId: () => randomUUID() },
      ipAddress: { ipAddressHeaders: [CALLER_ADDRESS_HEADER] },
      // `refuseCrossSiteWrites` guards these routes along with all others, and lets scripts in.
      disableCSRFCheck: true,
    },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_, message) => log.warn({ source: "auth" }, message) },
    // "After" hooks wait for the sign-up's transaction to commit.
    databaseHooks: {
      user: { create: { after: (user, request) => gate.admit(user, request?.headers ?? new Headers()) } },
    },
    hooks: {
      before: createAuthMiddleware(async (request) => {
        if (request.path !== "/sign-up/email") return;
        const message = await gate.refusalFor({
          headers: request.headers ?? new Headers(),
          email: String(request.body?.email),
          isEmailVerified: false,
        });
        if (message) throw new APIError("FORBIDDEN", { code: "SIGN_UP_CLOSED", message });
        const given = storable(String(request.body?.name ?? "")).trim();
        const name = shorten(given || String(request.body?.email).replace(/@.*/s, ""), LIMITS.nameLength);
        return { context: { body: { ...request.body, name } } };
      }),
      // At sign-in rather than sign-up, so that a crash between the two steps cannot leave an account without one.
      after: createAuthMiddleware(async (request) => {
        const user = request.context.newSession?.user;
        if (user) await gate.ensureWorkspace(user, request.headers ?? new Headers());
      }),
    },
  });
}
