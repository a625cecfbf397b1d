import { createHmac } from "node:crypto";
import type { BetterAuthOptions } from "better-auth";
import { emailOTP } from "better-auth/plugins/email-otp";
import {
  LONGEST_PASSWORD,
  MAILED_CODE_DIGITS,
  MAILED_CODE_MINUTES,
  MAILED_LINK_MINUTES,
} from "../../../model/sign-in.ts";
import type { AuthParts } from "./auth.ts";
import { actorIn } from "./sign-ins.ts";

/** Passwords, and the links that confirm an address or replace a password. */
export function passwordOptions({ config, database: { db }, mail, recordEvent }: AuthParts) {
  return {
    emailAndPassword: {
      enabled: true,
      autoSignIn: false,
      minPasswordLength: config.passwordMinLength,
      maxPasswordLength: LONGEST_PASSWORD,
      requireEmailVerification: config.smtpUrl !== undefined,
      onExistingUserSignUp: ({ user }) => mail.alreadyRegistered(user.email),
      sendResetPassword: ({ user, token }) => mail.reset(user.email, token),
      resetPasswordTokenExpiresIn: MAILED_LINK_MINUTES * 60,
      revokeSessionsOnPasswordReset: true,
      async onPasswordReset({ user }, request) {
        if (config.smtpUrl && !user.emailVerified) {
          // The link proves the address. Whoever made the account had not, and must keep no way in.
          await db
            .deleteFrom("account")
            .where("userId", "=", user.id)
            .where("providerId", "!=", "credential")
            .execute();
          await db.updateTable("user").set({ emailVerified: true }).where("id", "=", user.id).execute();
        }
        await recordEvent(actorIn(user, request?.headers), "account.password-changed", "By a mailed link");
      },
    },
    emailVerification: {
      expiresIn: MAILED_LINK_MINUTES * 60,
      sendVerificationEmail: ({ user, token }) => mail.confirmation(user.email, token),
    },
  } satisfies BetterAuthOptions;
}

/** Codes that sign in, or prove a new address. */
export const mailedCodes = ({ mail, secret }: AuthParts) =>
  emailOTP({
    otpLength: MAILED_CODE_DIGITS,
    expiresIn: MAILED_CODE_MINUTES * 60,
    disableSignUp: true,
    changeEmail: { enabled: true },
    // Keyed, because a plain hash of eight digits is undone in seconds.
    storeOTP: { hash: async (code) => createHmac("sha256", secret).update(`mailed code ${code}`).digest("base64url") },
    sendVerificationOTP: ({ email, otp, type }) => (type === "sign-in" ? mail.signIn : mail.newAddress)(email, otp),
  });
