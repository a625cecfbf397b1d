import { type ColumnDefinitionBuilder as Column, sql } from "kysely";
import type { Migration } from "../column-types.ts";

const required = (column: Column) => column.notNull();
const key = (column: Column) => column.notNull().primaryKey();

export const site: Migration = async (db, types) => {
  await db.schema
    .createTable("site")
    .addColumn("workspace_id", types.id, (column) => column.references("organization.id"))
    .addColumn("settings", types.json, required)
    .execute();
  await sql`insert into site (workspace_id, settings)
    values ((select id from organization order by "createdAt" limit 1), '{}')`.execute(db);
  // Its name was made from its owner's address, and is about to stand on a public page.
  await sql`update organization set name = 'Muster' where id = (select workspace_id from site)`.execute(db);

  await db.schema
    .createTable("pictures")
    .addColumn("id", types.id, key)
    .addColumn("workspace_id", types.id, (column) => column.notNull().references("organization.id").onDelete("cascade"))
    .addColumn("slot", "text", required)
    .addColumn("type", "text", required)
    .addColumn("width", "integer", required)
    .addColumn("height", "integer", required)
    .addColumn("content", types.bytes, required)
    .addUniqueConstraint("one_picture_per_slot", ["workspace_id", "slot"])
    .execute();

  await db.schema
    .createTable("enquiries")
    .addColumn("id", types.id, key)
    .addColumn("kind", "text", required)
    .addColumn("email", "text", required)
    .addColumn("name", "text")
    .addColumn("company", "text")
    .addColumn("phone", "text")
    .addColumn("message", "text")
    .addColumn("read", types.boolean, required)
    .addColumn("handled", types.boolean, required)
    .addColumn("client_id", types.id, (column) => column.references("clients.id").onDelete("set null"))
    .addColumn("mail_status", "text", required)
    .addColumn("mail_error", "text")
    .addColumn("search_text", types.sortableText, required)
    .addColumn("created_at", types.instant, required)
    .execute();
  await db.schema.createIndex("enquiries_by_created_at").on("enquiries").column("created_at").execute();
  await db.schema.createIndex("enquiries_by_client_id").on("enquiries").column("client_id").execute();

  await db.schema
    .createTable("rate_limits")
    .addColumn("key", "text", key)
    .addColumn("hits", "integer", required)
    .addColumn("resets_at", types.instant, required)
    .execute();
};
