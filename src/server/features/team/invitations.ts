import { randomUUID } from "node:crypto";
import { ROLE_LABELS } from "../../../model/account.ts";
import { INVITATION_PATH } from "../../../model/paths.ts";
import { INVITATION_DAYS, type InvitationRequest, type TeamInvitations } from "../../../model/team.ts";
import { type Config, originOf } from "../../platform/config.ts";
import { daysFromNow, now } from "../../platform/database/values.ts";
import { invalidField, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { secretLink } from "../../platform/link-secrets.ts";
import { isLoopback } from "../../platform/settings.ts";
import type { TeamChange } from "./change-team.ts";
import { listMembers } from "./members.ts";

export const invitationLink = (config: Config) => secretLink(new URL(originOf(config)), INVITATION_PATH);

export const canMail = (config: Config) => Boolean(config.smtpUrl && config.publicUrl);

function reachOf(config: Config): TeamInvitations["link_reach"] {
  if (config.publicUrl) return "anywhere";
  return isLoopback(new URL(originOf(config)).hostname) ? "this-computer" : "this-network";
}

const invitationsOf = ({ db, workspaceId }: Scope) =>
  db
    .selectFrom("invitation")
    .innerJoin("user", "user.id", "inviterId")
    .where((eb) => eb.and({ organizationId: workspaceId, status: "pending" }))
    .select(["invitation.id", "invitation.email", "role", "user.name as invited_by"])
    .select(["expiresAt as expires_at", "mail_status"]);

/** Expired ones too, so that they can be renewed. */
export async function listInvitations(config: Config, scope: Scope): Promise<TeamInvitations> {
  const items = await invitationsOf(scope).orderBy("invitation.createdAt", "desc").execute();
  return { items, total: items.length, can_mail: canMail(config), link_reach: reachOf(config) };
}

/** It takes the place of any earlier one to that address, and never looks whether the address has an account. */
export async function invite(config: Config, change: TeamChange, { email, role, send_mail }: InvitationRequest) {
  const { db, workspaceId: organizationId, userId: inviterId } = change;
  if (send_mail && !canMail(config))
    throw invalidField("send_mail", "Mailing an invitation needs SMTP_URL and PUBLIC_URL. Pass on a link yourself.");
  if ((await listMembers(change)).some((member) => member.email === email))
    throw invalidField("email", "This person is in the workspace already.");

  const [id, link] = [randomUUID(), send_mail ? undefined : invitationLink(config)];
  await db
    .deleteFrom("invitation")
    .where((eb) => eb.and({ organizationId, email }))
    .execute();
  await db
    .insertInto("invitation")
    .values({
      ...{ id, organizationId, inviterId, email, role, status: "pending" },
      ...{ createdAt: now(), expiresAt: daysFromNow(INVITATION_DAYS) },
      ...(link ? { token_digest: link.token_digest } : { mail_status: "sending" }),
    })
    .execute();
  if (send_mail) await change.queue.add("mail-team-invitation", { invitation_id: id });
  const detail = `${ROLE_LABELS[role]}, by ${send_mail ? "mail" : "link"}`;
  await change.record("member.invited", { id, name: email, detail });
  const invitation = await invitationsOf(change).where("invitation.id", "=", id).executeTakeFirstOrThrow();
  return { ...invitation, url: link?.url ?? null };
}

/** The row stays, so that the link can say what became of it. */
export async function revokeInvitation(change: TeamChange, id: string): Promise<void> {
  const { email } = await change.db
    .updateTable("invitation")
    .set({ status: "canceled" })
    .where((eb) => eb.and({ id, organizationId: change.workspaceId, status: "pending" }))
    .returning("email")
    .executeTakeFirstOrThrow(() => notFound("Invitation"));
  await change.record("member.invitation-revoked", { id, name: email });
}
