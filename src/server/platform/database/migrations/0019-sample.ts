import type { Migration } from "../column-types.ts";

/** Which clients are the sample's, and how far its loading has come. */
export const sample: Migration = async (db, types) => {
  await db.schema.alterTable("clients").addColumn("sample_loaded_at", types.instant).execute();
  await db.schema
    .createTable("sample_loads")
    .addColumn("id", types.id, (column) => column.primaryKey())
    .addColumn("workspace_id", types.id, (column) =>
      column.notNull().unique().references("organization.id").onDelete("cascade"),
    )
    .addColumn("user_id", types.id, (column) => column.notNull().references("user.id").onDelete("cascade"))
    .addColumn("stage", "text", (column) => column.notNull())
    .execute();
};
