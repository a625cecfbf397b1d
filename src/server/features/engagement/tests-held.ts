import { sql } from "kysely";
import { dayIn, yearAfter } from "../../../model/calendar.ts";
import type { Scope } from "../../platform/http/api.ts";

const exercisesOf = ({ db, workspaceId }: Scope) =>
  db.selectFrom("exercises").where("workspace_id", "=", workspaceId).where("is_template", "=", false);

/** A test is a finished run, or an exercise that was marked completed without any. */
function testsOf(scope: Scope, client_id?: string) {
  const finished = scope.db
    .selectFrom("runs")
    .where((eb) => eb.and({ workspace_id: scope.workspaceId, client_id }))
    .where("is_rehearsal", "=", false)
    .where("finished_at", "is not", null);
  const nothing = sql<string | null>`null`;
  const unplayed = exercisesOf(scope)
    .select(["client_id", "id as exercise_id", nothing.as("run_id"), "completed_at as at", "created_at"])
    .select(["time_zone", nothing.as("next_test_on")])
    .where((eb) => eb.and({ client_id, status: "completed" }))
    .where("completed_at", "is not", null)
    .where("id", "not in", finished.select("exercise_id").where("exercise_id", "is not", null).$castTo<string>());
  const tests = finished
    .select(["client_id", "exercise_id", "id as run_id", "held_at as at", "created_at"])
    .select(["time_zone", "next_test_on"])
    .$castTo<Test>()
    .unionAll(unplayed.$castTo<Test>());
  return scope.db.selectFrom(tests.as("tests"));
}

type Test = Record<"at" | "created_at", string> &
  Record<"client_id" | "exercise_id" | "run_id" | "time_zone" | "next_test_on", string | null>;

export function daysOf({ at, time_zone, next_test_on }: Pick<Test, "at" | "time_zone" | "next_test_on">) {
  const on = dayIn(at, time_zone);
  return { on, next_test_on: next_test_on ?? yearAfter(on) };
}

export async function lastTestOf(scope: Scope, clientId: string) {
  const tests = testsOf(scope, clientId).selectAll().orderBy("at", "desc").orderBy("created_at", "desc");
  const last = await tests.limit(1).executeTakeFirst();
  return last ? { ...last, ...daysOf(last) } : null;
}

/** By client. The database groups them first, which leaves about one row of each to choose from. */
export async function lastTestsOf(scope: Scope) {
  const tests = await testsOf(scope)
    .select(["client_id", "time_zone", "next_test_on", (eb) => eb.fn.max("at").as("at")])
    .groupBy(["client_id", "time_zone", "next_test_on"])
    .orderBy("at")
    .orderBy((eb) => eb.fn.max("created_at"))
    .execute();
  return new Map(tests.map((test) => [test.client_id, test]));
}

/** Exercises that are still to be held: those with a date first, the earliest of them first. */
export async function comingExercisesOf(scope: Scope, clientIds: string[]) {
  if (clientIds.length === 0) return [];
  const exercises = await exercisesOf(scope)
    .select(["id", "client_id", "status", "scheduled_for", "time_zone", "created_at"])
    .where("client_id", "in", clientIds)
    .where("status", "in", ["draft", "scheduled", "in-progress"])
    .orderBy("created_at", "desc")
    .execute();
  return exercises
    .map((each) => ({ ...each, scheduled_on: each.scheduled_for && dayIn(each.scheduled_for, each.time_zone) }))
    .toSorted((a, b) => (a.scheduled_on ?? "9").localeCompare(b.scheduled_on ?? "9"));
}
