import type { Migration } from "../column-types.ts";

/** Better Auth's second factor, and when a session last proved whose it is. */
export const signIn: Migration = async (db, types) => {
  await db.schema
    .alterTable("user")
    .addColumn("twoFactorEnabled", types.boolean, (column) => column.notNull().defaultTo(false))
    .execute();
  await db.schema.alterTable("session").addColumn("confirmedAt", types.instant).execute();
  // The library keys some of these rows by a digest, which is no UUID. Only PostgreSQL minds.
  if (types.id !== "text")
    await db.schema
      .alterTable("verification")
      .alterColumn("id", (column) => column.setDataType("text"))
      .execute();

  await db.schema
    .createTable("twoFactor")
    .addColumn("id", types.id, (column) => column.notNull().primaryKey())
    .addColumn("userId", types.id, (column) => column.notNull().unique().references("user.id").onDelete("cascade"))
    .addColumn("secret", "text", (column) => column.notNull())
    .addColumn("backupCodes", "text", (column) => column.notNull())
    .addColumn("verified", types.boolean)
    .addColumn("failedVerificationCount", "integer")
    .addColumn("lockedUntil", types.instant)
    .execute();
};
