import type { AccountDeletion } from "../../../model/sign-in.ts";
import { listWords } from "../../../model/text.ts";
import { type Actor, recordEvent } from "../../platform/audit.ts";
import { lockWorkspace, workspacesOf } from "../../platform/auth/workspaces.ts";
import type { Db } from "../../platform/database/tables.ts";
import { AppError } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { deleteWorkspace } from "../team/delete-workspace.ts";
import { withdrawLinksOf } from "../team/made-links.ts";
import { withdrawInvitationsTo } from "../team/withdraw-invitations.ts";

/** The user's workspaces, by what would become of each without them. */
async function fatesOf(db: Db, userId: string) {
  const fates: Record<"deleted" | "ownerless" | "left", { id: string; name: string }[]> = {
    deleted: [],
    ownerless: [],
    left: [],
  };
  for (const workspace of await workspacesOf(db, userId)) {
    const others = await db
      .selectFrom("member")
      .select("role")
      .where("organizationId", "=", workspace.id)
      .where("userId", "!=", userId)
      .execute();
    const hasOwner = others.some(({ role }) => role === "owner");
    fates[others.length === 0 ? "deleted" : hasOwner ? "left" : "ownerless"].push(workspace);
  }
  return fates;
}

const namesOf = (workspaces: { name: string }[]) => workspaces.map(({ name }) => name);

export async function previewDeletion(db: Db, userId: string): Promise<AccountDeletion> {
  const { deleted, ownerless } = await fatesOf(db, userId);
  return { deleted: namesOf(deleted), left_without_owner: namesOf(ownerless) };
}

/** A workspace that only this user is in goes with them. In the others, their work stays. */
export async function deleteAccount(platform: Platform, actor: Actor & Required<Pick<Actor, "user">>): Promise<void> {
  const { id: userId, email } = actor.user;
  await platform.jobs.transaction(async (db, queue) => {
    // In one order for everyone, so that two deletions cannot each wait for the other's lock.
    for (const id of (await workspacesOf(db, userId)).map(({ id }) => id).sort()) await lockWorkspace(db, id);
    const { deleted, ownerless, left } = await fatesOf(db, userId);
    if (ownerless.length > 0)
      throw new AppError("conflict", `First make someone else an owner of ${listWords(namesOf(ownerless))}.`);
    for (const { id } of deleted) await deleteWorkspace({ db, workspaceId: id, userId }, queue);
    for (const { id } of left) {
      const scope = { db, workspaceId: id, userId };
      await withdrawLinksOf(scope);
      await withdrawInvitationsTo(
        { ...scope, record: (event, about) => recordEvent(scope, actor, event, about) },
        email,
      );
      await recordEvent(scope, actor, "member.left", { detail: "Deleted their account" });
    }
    await db.deleteFrom("verification").where("value", "=", userId).execute();
    await db.deleteFrom("user").where("id", "=", userId).execute();
  });
  platform.events.publish("access-changed", { user_id: userId });
  await platform.accountMail.farewell(email);
}
