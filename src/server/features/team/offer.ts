import { openInvitations } from "../../platform/auth/joining.ts";
import type { Db } from "../../platform/database/tables.ts";

/** Open invitations, with what their recipients are told. */
export const offers = (db: Db) =>
  openInvitations(db)
    .innerJoin("organization", "organization.id", "invitation.organizationId")
    .innerJoin("user", "user.id", "invitation.inviterId")
    .select(["organization.name as workspace_name", "requires_two_factor", "invitation.expiresAt as expires_at"])
    .select(["organization.id as workspace_id", "user.name as invited_by", "user.email as inviter_email"]);
