import { sql } from "kysely";
import type { Migration } from "../column-types.ts";

/** A run is dated by its start, since one that is left open may be finished days later. */
export const runsHeld: Migration = async (db, types) => {
  await db.schema.alterTable("runs").addColumn("held_at", types.instant).execute();
  await sql`update runs set held_at = coalesce(
    (select min(at) from run_events where run_id = runs.id and action ->> 'type' = 'start'), finished_at)`.execute(db);
  await db.schema.dropIndex("runs_held").execute();
  await sql`create index runs_held on runs
    (workspace_id, is_rehearsal, client_id, held_at, finished_at, created_at, exercise_id, time_zone, next_test_on, id)`.execute(
    db,
  );
};
