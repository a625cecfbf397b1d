import { z } from "zod";
import { line } from "../../../model/fields.ts";
import { ACCOUNT_PATH, LONGEST_PASSWORD, SIGN_IN_PATH } from "../../../model/sign-in.ts";
import type { AccountEvent } from "../../platform/auth/account-events.ts";
import { userName } from "../../platform/auth/user-name.ts";
import type { Config } from "../../platform/config.ts";

export interface Endpoint {
  /** With one the request is a POST, and only these fields reach the library. Without, it is a GET. */
  body?: z.ZodType<Record<string, unknown>>;
  needsMail?: true;
  /** "recent" also needs the user to have proved who they are in the last few minutes. */
  session?: "any" | "recent";
  /** What it is rate-limited as: a try at a password, code or link, or a request for a mail. */
  counts?: "guess" | "mail";
  /** Given in place of each of the library's refusals, which would tell whether a code had been mailed. */
  refusal?: string;
  event?: AccountEvent;
  /** What the audit log adds to the event. */
  detail?(body: Record<string, unknown>): string;
}

const BOTH = "You must provide either an email or phone number and a password.";
const PASSWORD = "Please type the password.";
const WRONG_CODE = "That code is wrong, has expired or was tried too often. Check it, or ask for a new one.";
const ADDRESS = "Please enter a valid email address.";

export const accountEmail = line(1, ADDRESS).toLowerCase().pipe(z.email(ADDRESS));

const password = z.string(PASSWORD).min(1, PASSWORD).max(LONGEST_PASSWORD, "That password is too long to be right.");
export const newPasswordOf = ({ passwordMinLength: least }: Config) =>
  z
    .string(PASSWORD)
    .min(least, `A password needs at least ${least} characters.`)
    .max(LONGEST_PASSWORD, `A password can have at most ${LONGEST_PASSWORD} characters.`);

const credentials = z.looseObject({ email: z.string(BOTH).min(1, BOTH), password: z.string(BOTH).min(1, BOTH) });

/** As people copy it: "123 456", or a backup code in capitals. */
const code = line(1, "Please type the code.").overwrite((text) => text.replace(/\s/g, "").toLowerCase());
const backupCode = code.overwrite((text) => text.replace(/^(.{5})-?/, "$1-"));

const adding = <Shape extends z.ZodRawShape>(shape: Shape, fixed: object) =>
  z.object(shape).transform((given) => ({ ...given, ...fixed }));

/** The library offers far more. Only what has a screen and a test is reachable, and no caller says where it leads. */
export function endpointsFor(config: Config): Record<string, Endpoint> {
  const [email, newPassword, provider] = [accountEmail, newPasswordOf(config), line(1)];
  const nothing = z.object({});
  const byEmail = { body: z.object({ email }), needsMail: true, counts: "mail" } as const;
  const byCode = { needsMail: true, counts: "guess", refusal: WRONG_CODE } as const;
  // The library checks the password of an account that has one. The others need a recent sign-in.
  const byPassword = { body: z.object({ password: password.optional() }), session: "recent", counts: "guess" } as const;

  return {
    jwks: {},
    "get-session": {},
    "sign-up/email": {
      body: credentials
        .pipe(z.object({ email, password: newPassword, name: z.string().optional() }))
        .transform((given) => ({ ...given, name: userName(given.name, given.email) })),
      counts: "mail",
    },
    "send-verification-email": byEmail,
    "verify-email": { needsMail: true, counts: "guess" },
    "request-password-reset": { body: byEmail.body, counts: "mail" },
    "reset-password": { body: z.object({ token: line(1), newPassword }), counts: "guess" },

    "sign-in/email": { body: credentials.pipe(z.object({ email, password })), counts: "guess" },
    "email-otp/send-verification-otp": { ...byEmail, body: adding({ email }, { type: "sign-in" }) },
    "sign-in/email-otp": { ...byCode, body: z.object({ email, otp: code }) },
    "sign-in/social": {
      body: adding({ provider }, { callbackURL: `${SIGN_IN_PATH}?provider=done`, disableRedirect: true }),
      counts: "guess",
    },
    "callback/:id": {},
    "two-factor/verify-totp": { body: z.object({ code }), counts: "guess" },
    "two-factor/verify-backup-code": { body: z.object({ code: backupCode }), counts: "guess" },
    "verify-password": { body: z.object({ password }), session: "any", counts: "guess" },

    "sign-out": { body: nothing, event: "account.signed-out" },
    "revoke-other-sessions": { body: nothing, session: "any", event: "account.sessions-ended" },
    "revoke-sessions": { body: nothing, session: "any", event: "account.sessions-ended" },

    "change-password": {
      body: adding({ currentPassword: password, newPassword }, { revokeOtherSessions: true }),
      session: "any",
      counts: "guess",
      event: "account.password-changed",
    },
    "email-otp/request-email-change": { ...byEmail, body: z.object({ newEmail: email }), session: "recent" },
    "email-otp/change-email": {
      ...byCode,
      body: z.object({ newEmail: email, otp: code }),
      session: "any",
      event: "account.email-changed",
      detail: ({ newEmail }) => `To ${newEmail}`,
    },
    "two-factor/enable": byPassword,
    "two-factor/disable": { ...byPassword, event: "account.two-factor-off" },
    "two-factor/generate-backup-codes": { ...byPassword, event: "account.backup-codes-renewed" },
    "link-social": {
      body: adding({ provider }, { callbackURL: ACCOUNT_PATH, errorCallbackURL: ACCOUNT_PATH, disableRedirect: true }),
      session: "recent",
    },
    "unlink-account": { body: z.object({ accountId: z.uuid() }), session: "recent", event: "account.sso-unlinked" },
  };
}
