import { randomUUID } from "node:crypto";
import { ROLE_LABELS } from "../../../model/account.ts";
import { type Actor, recordEvent } from "../audit.ts";
import type { Db } from "../database/tables.ts";
import { now } from "../database/values.ts";
import { lockWorkspace } from "./workspaces.ts";

/** The invitations that would still let someone in: unused, not expired, and from someone who is still an owner. */
export function openInvitations(db: Db) {
  return db
    .selectFrom("invitation")
    .innerJoin("member as inviter", (join) =>
      join
        .onRef("inviter.userId", "=", "invitation.inviterId")
        .onRef("inviter.organizationId", "=", "invitation.organizationId"),
    )
    .where("inviter.role", "=", "owner")
    .where("invitation.status", "=", "pending")
    .where("invitation.expiresAt", ">", now())
    .select(["invitation.id", "invitation.organizationId", "invitation.email", "invitation.role"]);
}

/** Uses the invitation up. False if it stopped being open in the meantime, or is for another address. */
export function join(
  db: Db,
  { id, organizationId }: { id: string; organizationId: string },
  actor: Actor & Required<Pick<Actor, "user">>,
): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    await lockWorkspace(trx, organizationId);
    const invitation = await openInvitations(trx)
      .where("invitation.id", "=", id)
      .where("invitation.email", "=", actor.user.email.toLowerCase())
      .executeTakeFirst();
    if (!invitation) return false;

    await trx.updateTable("invitation").set({ status: "accepted" }).where("id", "=", id).execute();
    const added = await trx
      .insertInto("member")
      .values({ id: randomUUID(), organizationId, userId: actor.user.id, role: invitation.role, createdAt: now() })
      .onConflict((conflict) => conflict.columns(["userId", "organizationId"]).doNothing())
      .returning("id")
      .executeTakeFirst();
    const scope = { db: trx, workspaceId: organizationId };
    if (added) await recordEvent(scope, actor, "member.joined", { detail: ROLE_LABELS[invitation.role] });
    return true;
  });
}
