import type { AuditEvent } from "../../../model/audit.ts";
import type { Subject } from "../../platform/audit.ts";
import type { Scope } from "../../platform/http/api.ts";

type Change = Pick<Scope, "db" | "workspaceId"> & { record(event: AuditEvent, about: Subject): Promise<void> };

async function withdraw(change: Change, which: { inviterId: string } | { email: string }, detail: string) {
  const invitations = await change.db
    .updateTable("invitation")
    .set({ status: "canceled" })
    .where((eb) => eb.and({ organizationId: change.workspaceId, status: "pending", ...which }))
    .returning(["id", "email"])
    .execute();
  for (const { id, email } of invitations)
    await change.record("member.invitation-revoked", { id, name: email, detail });
}

export const withdrawInvitationsFrom = (change: Change, inviterId: string) =>
  withdraw(change, { inviterId }, "Its sender is no longer an owner");

/** A member who changed their address may hold an invitation to the new one, which would let them back in. */
export const withdrawInvitationsTo = (change: Change, email: string) =>
  withdraw(change, { email }, "It was for someone who is no longer a member");
