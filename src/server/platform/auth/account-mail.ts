import { randomUUID } from "node:crypto";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import {
  ACCOUNT_PATH,
  CONFIRM_PATH,
  MAILED_CODE_MINUTES,
  MAILED_LINK_MINUTES,
  RESET_PATH,
  SIGN_IN_PATH,
} from "../../../model/sign-in.ts";
import { type Config, originOf } from "../config.ts";
import type { JobHandler, JobPayloads, Jobs } from "../jobs.ts";
import type { Mail } from "../mail/compose.ts";
import { isRecipientRefused, type Mailer } from "../mail/mailer.ts";

export type AccountMail = ReturnType<typeof createAccountMail>;

const NOT_YOU = "If you did not ask for this, ignore this mail.";

/**
 * What Muster writes to someone about their own account. Anyone can cause these to be sent to any address,
 * so they hold nothing that a visitor typed. Without a mail server there is only the reset, in the outbox.
 */
export function createAccountMail(config: Config, jobs: Jobs, mailer: Mailer, secret: string) {
  const link = (path: string, fields?: Record<string, string>) =>
    originOf(config) + path + (fields ? `#${new URLSearchParams(fields)}` : "");

  async function queue(to: string, subject: string, ...paragraphs: string[]): Promise<void> {
    const resetLink = paragraphs.find((each) => each.startsWith(link(RESET_PATH)));
    if (!mailer.hasServer && !resetLink) return;
    const text = paragraphs.join("\n\n");
    const mail: Mail = { id: randomUUID(), senderName: "Muster", to: [to], subject, text, link: resetLink };
    // Its link opens an account, so whoever can read the queue must not be able to read the mail.
    const sealed = await symmetricEncrypt({ key: secret, data: JSON.stringify(mail) });
    await jobs.transaction((_, { add }) => add("mail-account", { sealed }));
  }

  const job: JobHandler<JobPayloads["mail-account"]> = {
    concurrency: 2,
    // About as long as a link lives.
    maxAttempts: 14,
    async run({ sealed }) {
      await mailer.send(JSON.parse(await symmetricDecrypt({ key: secret, data: sealed }))).catch((error) => {
        if (!isRecipientRefused(error)) throw error;
      });
    },
  };

  return {
    job,
    confirmation: (email: string, token: string) =>
      queue(
        email,
        "Confirm your address for Muster",
        "Open this link and type your password to confirm that this address is yours:",
        link(CONFIRM_PATH, { email, token }),
        `It works for ${MAILED_LINK_MINUTES} minutes. ${NOT_YOU}`,
      ),
    alreadyRegistered: (email: string) =>
      queue(
        email,
        "You already have a Muster account",
        "Someone tried to create an account with this address, which has one. Nothing was changed.",
        "If you were accepting an invitation, open the invitation again and choose Sign In.",
        `Otherwise, if that was you, sign in at ${link(SIGN_IN_PATH)} or choose a new password at ${link("/auth/forgot-password")}`,
      ),
    reset: (email: string, token: string) =>
      queue(
        email,
        "Choose a new password for Muster",
        "Open this link to choose a new password:",
        link(RESET_PATH, { email, token }),
        `It works once, for ${MAILED_LINK_MINUTES} minutes. ${NOT_YOU}`,
      ),
    signIn: (email: string, code: string) =>
      queue(
        email,
        "Sign in to Muster",
        "Open this link to sign in:",
        link(SIGN_IN_PATH, { email, code }),
        `Or type this code: ${code}`,
        `Either works once, for ${MAILED_CODE_MINUTES} minutes. Give them to nobody. ${NOT_YOU}`,
      ),
    newAddress: (email: string, code: string) =>
      queue(
        email,
        "Confirm your new address for Muster",
        `To use this address for your account, type this code: ${code}`,
        `It works for ${MAILED_CODE_MINUTES} minutes. ${NOT_YOU}`,
      ),
    farewell: (email: string) => queue(email, "Your Muster account was deleted", "This address no longer signs in."),
    /** `change` is a sentence. */
    notice: (email: string, change: string) =>
      queue(
        email,
        "Your Muster account was changed",
        change,
        `If that was not you, tell an owner of your workspace at once, and check your account: ${link(ACCOUNT_PATH)}`,
      ),
  };
}
