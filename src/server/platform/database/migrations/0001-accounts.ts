import type { ColumnDefinitionBuilder } from "kysely";
import type { Migration } from "../column-types.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
const childOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete("cascade");

/** Better Auth's tables, frozen here so that upgrading the library never changes a database by itself. */
export const accounts: Migration = async (db, types) => {
  const table = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn("id", types.id, (column) => column.notNull().primaryKey())
      .addColumn("createdAt", types.instant, required);

  await table("user")
    .addColumn("name", "text", required)
    .addColumn("email", "text", unique)
    .addColumn("emailVerified", types.boolean, required)
    .addColumn("image", "text")
    .addColumn("updatedAt", types.instant, required)
    .execute();

  await table("session")
    .addColumn("userId", types.id, childOf("user"))
    .addColumn("token", "text", unique)
    .addColumn("expiresAt", types.instant, required)
    .addColumn("ipAddress", "text")
    .addColumn("userAgent", "text")
    .addColumn("activeOrganizationId", "text")
    .addColumn("updatedAt", types.instant, required)
    .execute();

  await table("account")
    .addColumn("userId", types.id, childOf("user"))
    .addColumn("accountId", "text", required)
    .addColumn("providerId", "text", required)
    .addColumn("accessToken", "text")
    .addColumn("refreshToken", "text")
    .addColumn("idToken", "text")
    .addColumn("accessTokenExpiresAt", types.instant)
    .addColumn("refreshTokenExpiresAt", types.instant)
    .addColumn("scope", "text")
    .addColumn("password", "text")
    .addColumn("updatedAt", types.instant, required)
    .execute();

  await table("verification")
    .addColumn("identifier", "text", required)
    .addColumn("value", "text", required)
    .addColumn("expiresAt", types.instant, required)
    .addColumn("updatedAt", types.instant, required)
    .execute();

  await table("organization")
    .addColumn("name", "text", required)
    .addColumn("slug", "text", unique)
    .addColumn("logo", "text")
    .addColumn("metadata", "text")
    .execute();

  await table("member")
    .addColumn("organizationId", types.id, childOf("organization"))
    .addColumn("userId", types.id, childOf("user"))
    .addColumn("role", "text", required)
    .addUniqueConstraint("member_once", ["userId", "organizationId"])
    .execute();

  await table("invitation")
    .addColumn("organizationId", types.id, childOf("organization"))
    .addColumn("inviterId", types.id, childOf("user"))
    .addColumn("email", "text", required)
    .addColumn("role", "text")
    .addColumn("status", "text", required)
    .addColumn("expiresAt", types.instant, required)
    .execute();

  for (const [name, column] of [
    ["session", "userId"],
    ["account", "userId"],
    ["verification", "identifier"],
    ["member", "organizationId"],
    ["invitation", "organizationId"],
    ["invitation", "email"],
  ] as const) {
    await db.schema.createIndex(`${name}_${column}_idx`).on(name).column(column).execute();
  }
};
