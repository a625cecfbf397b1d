import type { Migration } from "../column-types.ts";

export const jobs: Migration = async (db, types) => {
  await db.schema
    .createTable("jobs")
    .addColumn("id", types.id, (column) => column.notNull().primaryKey())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("payload", types.json, (column) => column.notNull())
    .addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("run_at", types.instant, (column) => column.notNull())
    .addColumn("leased_until", types.instant)
    .execute();
  await db.schema.createIndex("jobs_by_kind").on("jobs").columns(["kind", "run_at"]).execute();
};
