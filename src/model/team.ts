import { z } from "zod";
import { role } from "./account.ts";
import { email, flag, id, instant, line, listOf } from "./fields.ts";
import { fold } from "./text.ts";

export const INVITATION_DAYS = 7;

export const ROLE_DESCRIPTIONS = {
  owner: "Does everything, including the team, the settings and the audit log.",
  consultant: "Works on every client, but cannot change the team or the settings.",
  "read-only": "Reads and downloads everything about every client, and changes nothing.",
} as const;

export const member = z
  .object({
    id: id.describe("The user's id"),
    name: z.string(),
    email: z.string(),
    role,
    has_two_factor: z.boolean(),
    joined_at: instant,
    open_links: z.int().describe("Links to questionnaires and reports that they made, and that still open"),
  })
  .meta({ id: "Member" });

export const memberChanges = z.object({ role });
export const departure = z.object({
  keep_links: flag.optional().describe("Leave open the links to questionnaires and reports that they made."),
});

const teamInvitation = z
  .object({
    id,
    email: z.string(),
    role,
    invited_by: z.string(),
    expires_at: instant,
    mail_status: z.enum(["sending", "sent", "failed"]).nullable().describe("Null for a link that is passed on by hand"),
  })
  .meta({ id: "TeamInvitation" });

export const teamInvitations = listOf(teamInvitation).extend({
  can_mail: z.boolean().describe("Whether SMTP_URL and PUBLIC_URL are both set."),
  link_reach: z.enum(["this-computer", "this-network", "anywhere"]).describe("From where a link would open."),
});

export const invitationRequest = z.object({
  email: email.toLowerCase(),
  role,
  send_mail: z.boolean().default(false).describe("Mail the link, in place of answering with it."),
});

export const newTeamInvitation = teamInvitation.extend({
  url: z.string().nullable().describe("It cannot be shown again. Null when it goes by mail."),
});

export const invitationOffer = teamInvitation
  .pick({ email: true, role: true, invited_by: true, expires_at: true })
  .extend({ workspace_id: id, workspace_name: z.string(), requires_two_factor: z.boolean() })
  .describe("All that the holder of an invitation's link is told.");

export const ownAccess = z.object({ role });

export const twoFactorRule = z.object({ required: z.boolean() });
export const workspaceDeletion = z.object({ name: line().describe("The workspace's name, to confirm.") });

/** Forgives what a keyboard makes hard: a curly apostrophe, an accent, a capital. */
export function isNameOf(workspace: { name: string }, typed: string): boolean {
  const plain = (text: string) => fold(text).replace(/[‘’]/g, "'");
  return plain(typed) === plain(workspace.name);
}

export type OwnAccess = z.infer<typeof ownAccess>;
export type Member = z.infer<typeof member>;
export type TeamInvitation = z.infer<typeof teamInvitation>;
export type TeamInvitations = z.infer<typeof teamInvitations>;
export type InvitationRequest = z.infer<typeof invitationRequest>;
export type InvitationOffer = z.infer<typeof invitationOffer>;
