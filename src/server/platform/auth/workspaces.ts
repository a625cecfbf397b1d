import { randomUUID } from "node:crypto";
import type { Account } from "../../../model/account.ts";
import { DEFAULT_FIRM_NAME } from "../../../model/identity.ts";
import type { Db } from "../database/tables.ts";
import { now } from "../database/values.ts";

export async function createWorkspace(db: Db, owner: { id: string; name: string }): Promise<void> {
  const [id, createdAt] = [randomUUID(), now()];
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto("organization")
      .values({ id, slug: id, name: `${owner.name}’s workspace`, createdAt })
      .execute();
    await trx
      .insertInto("member")
      .values({ id: randomUUID(), organizationId: id, userId: owner.id, role: "owner", createdAt })
      .execute();
    // The first workspace is the firm's, and its name stands on the public site.
    const site = await trx
      .updateTable("site")
      .set({ workspace_id: id })
      .where("workspace_id", "is", null)
      .executeTakeFirst();
    if (site.numUpdatedRows > 0)
      await trx.updateTable("organization").set({ name: DEFAULT_FIRM_NAME }).where("id", "=", id).execute();
  });
}

/** In the order in which the user joined them. */
export function workspacesOf(db: Db, userId: string): Promise<(Account["workspace"] & { firmId: string | null })[]> {
  return db
    .selectFrom("member")
    .innerJoin("organization", "organization.id", "member.organizationId")
    .leftJoin("site", "site.workspace_id", "organization.id")
    .select(["organization.id", "organization.name", "member.role", "site.workspace_id as firmId"])
    .where("member.userId", "=", userId)
    .orderBy("member.createdAt")
    .execute();
}
