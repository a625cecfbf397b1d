import { sql } from "kysely";
import type { Migration } from "../column-types.ts";

/** On SQLite each index holds all that its queries read, since a row's later columns lie behind its long ones. */
const INDEXES = {
  runs_held:
    "runs (workspace_id, is_rehearsal, client_id, finished_at, created_at, exercise_id, time_zone, next_test_on, id)",
  exercises_of_client:
    "exercises (client_id, is_template, status, workspace_id, scheduled_for, completed_at, time_zone, created_at, id)",
  reports_priced: "reports (workspace_id, currency, updated_at, client_id, breach_cost)",
};

/** What the dashboard needs to stay quick in a large workspace. */
export const dashboard: Migration = async (db) => {
  await db.schema.alterTable("runs").addColumn("time_zone", "text").execute();
  await sql`update runs set time_zone = script ->> 'time_zone'`.execute(db);
  for (const replaced of ["runs_by_workspace_id", "exercises_by_client_id"])
    await db.schema.dropIndex(replaced).execute();
  for (const [name, columns] of Object.entries(INDEXES))
    await sql.raw(`create index ${name} on ${columns}`).execute(db);
};
