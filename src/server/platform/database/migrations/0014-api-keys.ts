import type { ColumnDefinitionBuilder as Column } from "kysely";
import type { Migration } from "../column-types.ts";

const required = (column: Column) => column.notNull();

/** Better Auth's API keys and signing keys. The columns in snake case are Muster's own. */
export const apiKeys: Migration = async (db, types) => {
  const table = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn("id", types.id, (column) => column.notNull().primaryKey())
      .addColumn("createdAt", types.instant, required)
      .addColumn("expiresAt", types.instant);

  await table("apikey")
    .addColumn("referenceId", types.id, (column) => column.notNull().references("user.id").onDelete("cascade"))
    .addColumn("configId", "text", required)
    .addColumn("key", "text", (column) => column.notNull().unique())
    .addColumn("name", "text")
    .addColumn("start", "text")
    .addColumn("prefix", "text")
    .addColumn("enabled", types.boolean)
    .addColumn("lastRequest", types.instant)
    .addColumn("updatedAt", types.instant, required)
    .addColumn("remaining", "integer")
    .addColumn("refillInterval", "integer")
    .addColumn("refillAmount", "integer")
    .addColumn("lastRefillAt", types.instant)
    .addColumn("rateLimitEnabled", types.boolean)
    .addColumn("rateLimitTimeWindow", "integer")
    .addColumn("rateLimitMax", "integer")
    .addColumn("requestCount", "integer")
    .addColumn("permissions", "text")
    .addColumn("metadata", "text")
    .addColumn("member_id", types.id, (column) => column.references("member.id").onDelete("cascade"))
    .addColumn("role", "text", (column) => column.notNull().defaultTo("read-only"))
    .addColumn("made_with_two_factor", types.boolean, (column) => column.notNull().defaultTo(false))
    .execute();
  for (const column of ["referenceId", "member_id"])
    await db.schema.createIndex(`apikey_by_${column}`).on("apikey").column(column).execute();

  await table("jwks")
    .addColumn("publicKey", "text", required)
    .addColumn("privateKey", "text", required)
    .addColumn("alg", "text")
    .addColumn("crv", "text")
    .execute();

  await db.schema.alterTable("audit_events").addColumn("key_id", types.id).execute();
  await db.schema.alterTable("audit_events").addColumn("key_name", "text").execute();
};
