import type { AuditEvent } from "../../../model/audit.ts";
import { type Actor, recordAccountEvent } from "../audit.ts";
import type { Db } from "../database/tables.ts";
import type { AccountMail } from "./account-mail.ts";

export type AccountEvent = AuditEvent & `account.${string}`;
export type AccountEvents = ReturnType<typeof createAccountEvents>;

/** What the account's owner is told by mail, in case it was someone else. */
const NOTICES: Partial<Record<AccountEvent, string>> = {
  "account.password-changed": "The password of your Muster account was changed.",
  "account.email-changed": "Your Muster account now has another email address, and this one no longer signs in.",
  "account.two-factor-on": "An authenticator app was set up for your Muster account.",
  "account.two-factor-off": "The second factor of your Muster account was turned off.",
  "account.backup-codes-renewed": "New backup codes were made for your Muster account. The old ones no longer work.",
  "account.sso-linked": "A single sign-on provider was linked to your Muster account.",
  "account.sso-unlinked": "A single sign-on provider was unlinked from your Muster account.",
};

const ENDS_RESET_LINKS: AccountEvent[] = ["account.password-changed", "account.email-changed"];

export function createAccountEvents(db: Db, mail: AccountMail) {
  /** `actor.user` is the account as it was before, so a notice goes to the old address. */
  return async (actor: Actor & Required<Pick<Actor, "user">>, event: AccountEvent, detail?: string): Promise<void> => {
    // Reset links that are still out, and sign-ins that wait for their second factor, rest on the old one.
    if (ENDS_RESET_LINKS.includes(event))
      await db.deleteFrom("verification").where("value", "=", actor.user.id).execute();
    await recordAccountEvent(db, actor, event, detail);
    const notice = NOTICES[event];
    if (notice) await mail.notice(actor.user.email, notice);
  };
}
