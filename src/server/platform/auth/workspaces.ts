import { randomUUID } from "node:crypto";
import type { Account } from "../../../model/account.ts";
import { DEFAULT_FIRM_NAME } from "../../../model/identity.ts";
import type { Db } from "../database/tables.ts";
import { now } from "../database/values.ts";
import type { Scope } from "../http/api.ts";

/**
 * An update that changes nothing, and locks the row on both databases. Every change to a team
 * starts with it, so that each sees what the one before it left. False if the workspace has gone.
 */
export async function lockWorkspace(trx: Db, id: string): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable("organization")
    .set((eb) => ({ name: eb.ref("name") }))
    .where("id", "=", id)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/**
 * Gives a workspace to someone who has none. The server's first is the firm's, whose name stands on
 * the public site. Once that has been deleted, only the operator's takes its place.
 */
export async function createWorkspace(db: Db, owner: { id: string; name: string }, { isOperator = false } = {}) {
  const [id, createdAt] = [randomUUID(), now()];
  await db.transaction().execute(async (trx) => {
    // Locks the site's row, so that two sign-ins at once make one workspace, and one firm.
    const site = await trx
      .updateTable("site")
      .set((eb) => ({ vacated_at: eb.ref("vacated_at") }))
      .returning(["workspace_id", "vacated_at"])
      .executeTakeFirstOrThrow();
    if ((await workspacesOf(trx, owner.id)).length > 0) return;
    const isFirm = !site.workspace_id && (isOperator || !site.vacated_at);
    await trx
      .insertInto("organization")
      .values({ id, slug: id, name: isFirm ? DEFAULT_FIRM_NAME : `${owner.name}’s workspace`, createdAt })
      .execute();
    await trx
      .insertInto("member")
      .values({ id: randomUUID(), organizationId: id, userId: owner.id, role: "owner", createdAt })
      .execute();
    if (isFirm) await trx.updateTable("site").set({ workspace_id: id, vacated_at: null }).execute();
  });
}

/** In the order in which the user joined them. */
export function workspacesOf(db: Db, userId: string): Promise<(Account["workspace"] & { firmId: string | null })[]> {
  return db
    .selectFrom("member")
    .innerJoin("organization", "organization.id", "member.organizationId")
    .leftJoin("site", "site.workspace_id", "organization.id")
    .select(["organization.id", "organization.name", "member.role", "organization.requires_two_factor"])
    .select("site.workspace_id as firmId")
    .where("member.userId", "=", userId)
    .orderBy("member.createdAt")
    .execute();
}

/** For what outlasts the request that `requireMember` checked, such as a stream or a room's screen. */
export async function mayRead({ db, workspaceId, userId }: Scope): Promise<boolean> {
  const member = await db
    .selectFrom("member")
    .innerJoin("organization", "organization.id", "member.organizationId")
    .innerJoin("user", "user.id", "member.userId")
    .select(["requires_two_factor", "twoFactorEnabled"])
    .where((eb) => eb.and({ organizationId: workspaceId, userId }))
    .executeTakeFirst();
  return member !== undefined && (member.twoFactorEnabled || !member.requires_two_factor);
}
