import { sql } from "kysely";
import { dayIn, yearAfter } from "../../../model/calendar.ts";
import type { Scope } from "../../platform/http/api.ts";

const exercisesOf = ({ db, workspaceId }: Scope, client_id?: string) =>
  db
    .selectFrom("exercises")
    .where((eb) => eb.and({ workspace_id: workspaceId, client_id }))
    .where("is_template", "=", false);

/** By client, the last exercise that was held: a finished run, or one that was marked completed without any. */
export async function lastTestsOf(scope: Scope, client_id?: string) {
  const { db, workspaceId } = scope;
  const finished = db
    .selectFrom("runs")
    .where((eb) => eb.and({ "runs.workspace_id": workspaceId, "runs.client_id": client_id, is_rehearsal: false }))
    .where("finished_at", "is not", null);
  const runs = await finished
    .leftJoin("exercises", "exercises.id", "runs.exercise_id")
    .select(["runs.client_id", "exercise_id", "runs.id as run_id", "finished_at as at", "next_test_on", "time_zone"])
    .orderBy("runs.created_at")
    .execute();
  const unplayed = exercisesOf(scope, client_id)
    .select(["client_id", "id as exercise_id", "completed_at as at", "time_zone"])
    .select(sql<number>`row_number() over (partition by client_id order by completed_at desc)`.as("place"))
    .where("status", "=", "completed")
    .where("completed_at", "is not", null)
    .where("id", "not in", finished.select("exercise_id").where("exercise_id", "is not", null).$castTo<string>())
    .as("unplayed");
  const byHand = await db
    .selectFrom(unplayed)
    .select([
      "client_id",
      "exercise_id",
      "at",
      "time_zone",
      sql<null>`null`.as("run_id"),
      sql<null>`null`.as("next_test_on"),
    ])
    .where("place", "=", 1)
    .execute();

  const latest = new Map<string, ReturnType<typeof testOf>>();
  for (const test of [...runs, ...byHand]) {
    const { client_id, at } = test;
    if (client_id && at && at >= (latest.get(client_id)?.at ?? "")) latest.set(client_id, testOf(test, client_id, at));
  }
  return latest;
}

type Held = Record<"exercise_id" | "run_id" | "time_zone" | "next_test_on", string | null>;

function testOf({ exercise_id, run_id, time_zone, next_test_on }: Held, client_id: string, at: string) {
  const on = dayIn(at, time_zone);
  return { exercise_id, run_id, client_id, at, on, next_test_on: next_test_on ?? yearAfter(on) };
}

/** Exercises that are still to be held: those with a date first, the earliest of them first. */
export async function comingExercisesOf(scope: Scope, { client_id, after }: { client_id?: string; after?: string }) {
  const exercises = await exercisesOf(scope, client_id)
    .select(["id", "client_id", "status", "scheduled_for", "time_zone", "created_at"])
    .where("status", "in", ["draft", "scheduled", "in-progress"])
    .$if(after !== undefined, (all) => all.where("scheduled_for", ">", after ?? ""))
    .orderBy("created_at", "desc")
    .execute();
  return exercises
    .map((each) => ({ ...each, scheduled_on: each.scheduled_for && dayIn(each.scheduled_for, each.time_zone) }))
    .toSorted((a, b) => (a.scheduled_on ?? "9").localeCompare(b.scheduled_on ?? "9"));
}
