import { sql } from "kysely";
import type { Migration } from "../column-types.ts";

/** Which secret goes with this database, and which ids an imported client's records had where they were made. */
export const moving: Migration = async (db, types) => {
  await db.schema.createTable("instance").addColumn("secret_fingerprint", "text").execute();
  await sql`insert into instance (secret_fingerprint) values (null)`.execute(db);

  await db.schema
    .createTable("origins")
    .addColumn("client_id", types.id, (column) => column.notNull().references("clients.id").onDelete("cascade"))
    .addColumn("record_id", types.id, (column) => column.notNull())
    .addColumn("origin_id", types.id, (column) => column.notNull())
    .addPrimaryKeyConstraint("origins_key", ["client_id", "record_id"])
    .execute();
};
