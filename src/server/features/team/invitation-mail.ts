import { randomUUID } from "node:crypto";
import { ROLE_LABELS } from "../../../model/account.ts";
import { INVITATION_DAYS, type InvitationOffer, ROLE_DESCRIPTIONS } from "../../../model/team.ts";
import { shorten, unbroken } from "../../../model/text.ts";
import type { Tables } from "../../platform/database/tables.ts";
import type { JobHandler, JobPayloads } from "../../platform/jobs.ts";
import type { Mail } from "../../platform/mail/compose.ts";
import { isRecipientRefused } from "../../platform/mail/mailer.ts";
import type { Platform } from "../../platform/platform.ts";
import { canMail, invitationLink } from "./invitations.ts";
import { offers } from "./offer.ts";

const FAILED = { mail_status: "failed", token_digest: null } as const;

function mailOf(offer: InvitationOffer & { inviter_email: string }, url: string): Mail {
  const [workspace, inviter] = [unbroken(offer.workspace_name), unbroken(offer.invited_by)];
  return {
    // Another for each attempt, or a mail program would drop the one whose link works.
    id: randomUUID(),
    senderName: workspace,
    to: [offer.email],
    replyTo: { name: inviter, address: offer.inviter_email },
    subject: shorten(`${inviter} invites you to ${workspace}`, 150),
    text: [
      "Hello,",
      `${inviter} (${offer.inviter_email}) invites you to join the workspace “${workspace}”.`,
      `Your role would be ${ROLE_LABELS[offer.role]}: ${ROLE_DESCRIPTIONS[offer.role].toLowerCase()}`,
      url,
      `The link works once, for ${INVITATION_DAYS} days, and only for ${offer.email}. If you did not expect it, you need do nothing.\n`,
    ].join("\n\n"),
  };
}

/** The link is made here, as the mail goes, so that its secret is stored nowhere. */
export function teamInvitationMailJob(platform: Platform): JobHandler<JobPayloads["mail-team-invitation"]> {
  const { db, config, mailer } = platform;
  async function update(id: string, changes: Partial<Tables["invitation"]>): Promise<void> {
    await db.updateTable("invitation").set(changes).where("id", "=", id).execute();
  }
  return {
    concurrency: 1,
    maxAttempts: 8,
    async run({ invitation_id: id }) {
      const offer = await offers(db)
        .where("invitation.id", "=", id)
        .where("mail_status", "=", "sending")
        .executeTakeFirst();
      if (!offer) return;
      // The settings may have changed since it was queued.
      if (!canMail(config)) return update(id, FAILED);
      const { url, token_digest } = invitationLink(config);
      await update(id, { token_digest });
      try {
        await mailer.send(mailOf(offer, url));
      } catch (error) {
        if (isRecipientRefused(error)) return update(id, FAILED);
        // A spam filter's refusal may quote the link, and is about to be logged.
        await update(id, { token_digest: null });
        throw error;
      }
      await update(id, { mail_status: "sent" });
    },
    giveUp: ({ invitation_id }) => update(invitation_id, FAILED),
  };
}
