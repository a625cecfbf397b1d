import { sql } from "kysely";
import type { Migration } from "../column-types.ts";

export const keptApart: Migration = async (db, types) => {
  await db.schema
    .alterTable("findings")
    .addColumn("kept_apart", types.boolean, (column) => column.notNull().defaultTo(sql`false`))
    .execute();
};
