import { z } from "zod";
import { id, instant, instantInput, listQuery } from "./fields.ts";
import { keysOf } from "./keys.ts";

export const AUDIT_KINDS = {
  "sign-in": "Sign-ins",
  account: "Account changes",
  membership: "Team changes",
  key: "API keys",
  download: "Downloads",
  share: "Shares",
  export: "Exports and imports",
  deletion: "Deletions",
} as const;

export type AuditKind = keyof typeof AUDIT_KINDS;

/** Each event's kind and label. The names are stored and scripts read them, so add to them and never rename one. */
export const AUDIT_EVENTS = {
  "account.signed-in": ["sign-in", "Signed in"],
  "account.sign-in-failed": ["sign-in", "Sign-in failed"],
  "account.signed-out": ["sign-in", "Signed out"],
  "account.sessions-ended": ["sign-in", "Ended sessions"],
  "account.password-changed": ["account", "Changed their password"],
  "account.email-changed": ["account", "Changed their email address"],
  "account.two-factor-on": ["account", "Turned on their second factor"],
  "account.two-factor-off": ["account", "Turned off their second factor"],
  "account.backup-codes-renewed": ["account", "Made new backup codes"],
  "account.sso-linked": ["account", "Linked single sign-on"],
  "account.sso-unlinked": ["account", "Unlinked single sign-on"],

  "member.invited": ["membership", "Invited a colleague"],
  "member.invitation-revoked": ["membership", "Revoked an invitation"],
  "member.joined": ["membership", "Joined the workspace"],
  "member.role-changed": ["membership", "Changed a role"],
  "member.removed": ["membership", "Removed a member"],
  "member.left": ["membership", "Left the workspace"],
  "workspace.two-factor-on": ["membership", "Required a second factor"],
  "workspace.two-factor-off": ["membership", "Stopped requiring a second factor"],

  "key.created": ["key", "Created an API key"],
  "key.revoked": ["key", "Revoked an API key"],

  "document.downloaded": ["download", "Downloaded a document"],
  "draft.downloaded": ["download", "Downloaded a draft"],
  "issued-report.downloaded": ["download", "Downloaded an issued report"],
  "questionnaire.downloaded": ["download", "Downloaded a questionnaire"],
  "exercise-invitation.downloaded": ["download", "Downloaded an exercise's invitation"],
  "enquiry.downloaded": ["download", "Downloaded a mail from the Inbox"],

  "share-link.created": ["share", "Shared a report by link"],
  "share-link.revoked": ["share", "Revoked a link to a report"],
  "share-link.opened": ["share", "Opened a shared report"],
  "questionnaire-link.created": ["share", "Shared a questionnaire by link"],
  "questionnaire-link.revoked": ["share", "Closed a questionnaire's link"],
  "questionnaire-link.opened": ["share", "Opened a questionnaire"],

  "client.deleted": ["deletion", "Deleted a client"],
  "sample.removed": ["deletion", "Removed the sample engagement"],
  "project.deleted": ["deletion", "Deleted a project"],
  "document.deleted": ["deletion", "Deleted a document"],
  "finding.deleted": ["deletion", "Deleted a finding"],
  "exercise.deleted": ["deletion", "Deleted an exercise"],
  "run.deleted": ["deletion", "Deleted a run"],
  "action.deleted": ["deletion", "Deleted an action"],
  "report.deleted": ["deletion", "Deleted a report"],
  "issued-report.deleted": ["deletion", "Deleted an issued report"],
  "enquiry.deleted": ["deletion", "Deleted a request from the Inbox"],

  "findings.exported": ["export", "Exported findings"],
  "audit-log.exported": ["export", "Exported the audit log"],
  "client.exported": ["export", "Exported a client"],
  "client.imported": ["export", "Imported a client"],
} as const satisfies Record<string, readonly [AuditKind, string]>;

export type AuditEvent = keyof typeof AUDIT_EVENTS;

export const VIA_LABELS = {
  session: "Signed in",
  "api-key": "API key",
  token: "Signed token",
  link: "Link",
  command: "Command line",
} as const;

export const auditEntry = z
  .object({
    id,
    at: instant,
    event: z.string().describe("Such as document.downloaded. Later versions add more."),
    actor_id: id.nullable().describe("Null for someone who held a link"),
    actor_name: z.string().nullable(),
    actor_email: z.string().nullable(),
    via: z.enum(keysOf(VIA_LABELS)),
    key_id: id.nullable().describe("The API key that was used, or that the token came from"),
    key_name: z.string().nullable(),
    address: z.string().nullable().describe("The network address that the request came from"),
    subject_id: z.string().nullable(),
    subject: z.string().nullable().describe("The name of what it was about, as it was then"),
    detail: z.string().nullable(),
  })
  .meta({ id: "AuditEntry" });

export const auditActor = z.object({ id, name: z.string(), email: z.string() });

export const auditQuery = listQuery(["at"], "-at").extend({
  kind: z.enum(keysOf(AUDIT_KINDS)).optional(),
  actor_id: id.optional(),
  since: instantInput.optional().describe("At this instant or later."),
  before: instantInput.optional(),
});
export const auditFilter = auditQuery.pick({ q: true, kind: true, actor_id: true, since: true, before: true });

export type AuditEntry = z.infer<typeof auditEntry>;
export type AuditFilter = z.infer<typeof auditFilter>;
export type AuditQuery = z.infer<typeof auditQuery>;
