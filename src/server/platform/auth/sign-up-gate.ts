import { createHmac, timingSafeEqual } from "node:crypto";
import {
  INVITATION_HEADER,
  INVITATION_REFUSAL,
  SETUP_TOKEN_HEADER,
  SIGN_UP_REFUSALS,
  type SignUpRule,
} from "../../../model/account.ts";
import type { Config } from "../config.ts";
import type { Db } from "../database/tables.ts";
import { digestIn } from "../link-secrets.ts";
import { join, openInvitations } from "./joining.ts";
import { createWorkspace, workspacesOf } from "./workspaces.ts";

/** Set by the server from the socket, so that a caller cannot choose the address that is rate-limited. */
export const CALLER_ADDRESS_HEADER = "x-muster-caller";

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|(cf-connecting|true-client)-ip)$/;

export type SignUpGate = ReturnType<typeof createSignUpGate>;

interface Applicant {
  headers: Headers;
  email: string;
  /** By a single sign-on provider. */
  isEmailVerified: boolean;
}
type User = { id: string; name: string; email: string; emailVerified: boolean };

/** Decides who may create an account, and where it belongs. `announce` is given the one-time link's path. */
export function createSignUpGate(config: Config, db: Db, secret: string, announce: (path: string) => void) {
  let announced: string | undefined;

  const getSite = () => db.selectFrom("site").select(["workspace_id", "vacated_at"]).executeTakeFirstOrThrow();
  const hasAccounts = async () => Boolean(await db.selectFrom("user").select("id").limit(1).executeTakeFirst());

  /** There is one only while the site has no owner, and it is another each time that happens. */
  async function setupToken(): Promise<string | undefined> {
    const { workspace_id, vacated_at } = await getSite();
    if (workspace_id) return undefined;
    return createHmac("sha256", secret)
      .update(`first account${vacated_at ?? ""}`)
      .digest("base64url");
  }

  async function holdsSetupToken(headers: Headers): Promise<boolean> {
    const given = Buffer.from(headers.get(SETUP_TOKEN_HEADER) ?? "");
    const expected = Buffer.from((given.length > 0 && (await setupToken())) || "");
    return expected.length > 0 && given.length === expected.length && timingSafeEqual(given, expected);
  }

  async function ruleFor(headers: Headers): Promise<SignUpRule> {
    const isLocal = config.isLocal && ![...headers.keys()].some((name) => FORWARDING_HEADER.test(name));
    const { vacated_at } = await getSite();
    const isFirst = !isLocal && !(await hasAccounts());
    if (isFirst || vacated_at) {
      const token = await setupToken();
      if (token && token !== announced) announce(`/auth/login?setup=${token}`);
      announced = token;
    }
    if (isLocal || (!isFirst && config.signUp === "open")) return "open";
    return isFirst || vacated_at ? "setup-link" : "invitation";
  }

  /** The one in the request's header. Where no other way in exists, a proven address stands in for its secret. */
  async function invitationOf({ headers, email, isEmailVerified }: Applicant) {
    const invitations = openInvitations(db).where("invitation.email", "=", email.trim().toLowerCase());
    const given = headers.get(INVITATION_HEADER);
    if (given) return invitations.where("token_digest", "=", digestIn(given)).executeTakeFirst();
    // Not on an open server, where a stranger could invite an address and so catch its owner's first uploads.
    if (!isEmailVerified || (await ruleFor(headers)) === "open") return undefined;
    return invitations.orderBy("invitation.createdAt", "desc").executeTakeFirst();
  }

  async function joinClaimed(user: User, headers: Headers): Promise<void> {
    for (const invitation of await openInvitations(db).where("claimed_by", "=", user.id).execute())
      await join(db, invitation, { user, via: "session", address: headers.get(CALLER_ADDRESS_HEADER) });
  }

  // None of these may be called inside a transaction: SQLite writes through one connection.
  return {
    ruleFor,

    /** Why this request may not sign up, if it may not. */
    async refusalFor(applicant: Applicant): Promise<string | undefined> {
      if (await invitationOf(applicant)) return undefined;
      if (applicant.headers.has(INVITATION_HEADER)) return INVITATION_REFUSAL;
      const rule = await ruleFor(applicant.headers);
      return rule === "open" || (await holdsSetupToken(applicant.headers)) ? undefined : SIGN_UP_REFUSALS[rule];
    },

    /** Once, after the user has been created. */
    async admit(user: User, headers: Headers): Promise<void> {
      if (await holdsSetupToken(headers)) return createWorkspace(db, user, { isOperator: true });
      const invitation = await invitationOf({ headers, email: user.email, isEmailVerified: user.emailVerified });
      if (!invitation) return;
      await db.updateTable("invitation").set({ claimed_by: user.id }).where("id", "=", invitation.id).execute();
      // Until the address is confirmed, the team's list would tell whoever holds the link that it had no account.
      if (user.emailVerified || !config.smtpUrl) await joinClaimed(user, headers);
    },

    /** At each sign-in. Someone who was removed from a firm's server gets no workspace of their own there. */
    async ensureWorkspace(user: User, headers: Headers): Promise<void> {
      await joinClaimed(user, headers);
      if ((await workspacesOf(db, user.id)).length > 0) return;
      const { workspace_id, vacated_at } = await getSite();
      if (!(workspace_id || vacated_at) || (await ruleFor(headers)) === "open") await createWorkspace(db, user);
    },
  };
}
