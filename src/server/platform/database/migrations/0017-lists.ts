import { type Kysely, sql } from "kysely";
import type { Step } from "../../../../model/exercise-step.ts";
import { totalMinutes } from "../../../../model/step-paths.ts";
import { COLUMN_TYPES, type Migration } from "../column-types.ts";

const SIZES = ["step_count", "minutes", "finding_count"];
const LISTED = ["id", "client_id", "status", "type", "scheduled_for", "completed_at", "time_zone", "title"];
const ALSO_LISTED = ["description", "location", "version", "created_by", "updated_at", "search_text", ...SIZES];

/** What the lists need to stay quick in a large workspace. */
export const lists: Migration = async (db, types) => {
  for (const column of SIZES)
    await db.schema
      .alterTable("exercises")
      .addColumn(column, "integer", (each) => each.notNull().defaultTo(0))
      .execute();
  await measureExercises(db);

  // SQLite reaches a row's later columns only through the 100 kB of steps before them, so there the index holds them too.
  const held = types === COLUMN_TYPES.sqlite ? [...LISTED, ...ALSO_LISTED] : [];
  await db.schema.dropIndex("exercises_by_workspace_id").execute();
  await db.schema
    .createIndex("exercises_listed")
    .on("exercises")
    .columns(["workspace_id", "is_template", "created_at", ...held])
    .execute();
  // For counts, and for the dashboard's coming exercises and reminders.
  await db.schema
    .createIndex("exercises_by_status")
    .on("exercises")
    .columns([
      "workspace_id",
      "is_template",
      "status",
      "scheduled_for",
      "completed_at",
      "client_id",
      "time_zone",
      "created_at",
      "id",
    ])
    .execute();
  await db.schema
    .createIndex("actions_by_due")
    .on("actions")
    .columns(["workspace_id", "is_dismissed", "due", "id", "status", "decision", "is_deferred"])
    .execute();
};

async function measureExercises(db: Kysely<unknown>): Promise<void> {
  for (const { id } of (await sql<{ id: string }>`select id from exercises`.execute(db)).rows) {
    const texts = sql<{ steps: string; findings: string }>`
      select cast(steps as text) as steps, cast(findings as text) as findings from exercises where id = ${id}`;
    for (const row of (await texts.execute(db)).rows) {
      const [steps, findings]: [Step[], unknown[]] = [JSON.parse(row.steps), JSON.parse(row.findings)];
      await sql`
        update exercises set step_count = ${steps.length}, minutes = ${totalMinutes(steps)}, finding_count = ${findings.length}
        where id = ${id}`.execute(db);
    }
  }
}
