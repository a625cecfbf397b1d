import { randomUUID } from "node:crypto";
import type { Account } from "../../../model/account.ts";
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
  });
}

/** In the order in which the user joined them. */
export function workspacesOf(db: Db, userId: string): Promise<Account["workspace"][]> {
  return db
    .selectFrom("member")
    .innerJoin("organization", "organization.id", "member.organizationId")
    .select(["organization.id", "organization.name", "member.role"])
    .where("member.userId", "=", userId)
    .orderBy("member.createdAt")
    .execute();
}
