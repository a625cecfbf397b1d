import { type Expression, sql } from "kysely";
import { dayIn, daysAfter, yearAfter } from "../../../model/calendar.ts";
import { clientName } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";

const exercisesOf = ({ db, workspaceId }: Scope) =>
  db.selectFrom("exercises").where("workspace_id", "=", workspaceId).where("is_template", "=", false);

const finishedRunsOf = ({ db, workspaceId }: Scope, client_id?: Expression<string>) =>
  db
    .selectFrom("runs")
    .where((eb) => eb.and({ workspace_id: workspaceId, client_id }))
    .where("is_rehearsal", "=", false)
    .where("finished_at", "is not", null);

/** A test is a finished run, or an exercise that was marked completed without any. */
function testsOf(scope: Scope, client_id?: Expression<string>) {
  const itsRuns = finishedRunsOf(scope, sql.ref("exercises.client_id")).where(
    "exercise_id",
    "=",
    sql.ref<string>("exercises.id"),
  );
  const nothing = sql<string | null>`null`;
  const unplayed = exercisesOf(scope)
    .select(["client_id", "id as exercise_id", nothing.as("run_id"), "completed_at as at", "created_at"])
    .select(["time_zone", nothing.as("next_test_on")])
    .where((eb) => eb.and({ client_id, status: "completed" }))
    .where("completed_at", "is not", null)
    .where((eb) => eb.not(eb.exists(itsRuns.select("runs.id"))));
  const tests = finishedRunsOf(scope, client_id)
    .select(["client_id", "exercise_id", "id as run_id", "held_at as at", "created_at"])
    .select(["time_zone", "next_test_on"])
    .$castTo<Test>()
    .unionAll(unplayed.$castTo<Test>());
  return scope.db.selectFrom(tests.as("tests"));
}

type Test = Record<"at" | "created_at", string> &
  Record<"client_id" | "exercise_id" | "run_id" | "time_zone" | "next_test_on", string | null>;

/** Each client's last. */
function lastTests(scope: Scope) {
  const later = testsOf(scope, sql.ref("held.client_id"))
    .select("at")
    .where(sql<boolean>`(tests.at, tests.created_at, coalesce(tests.run_id, tests.exercise_id)) >
      (held.at, held.created_at, coalesce(held.run_id, held.exercise_id))`);
  return scope.db.selectFrom(testsOf(scope).selectAll().as("held")).where((eb) => eb.not(eb.exists(later)));
}

function daysOf({ at, time_zone, next_test_on }: Pick<Test, "at" | "time_zone" | "next_test_on">) {
  const on = dayIn(at, time_zone);
  return { on, next_test_on: next_test_on ?? yearAfter(on) };
}

export async function lastTestsOf(scope: Scope, clientIds: string[]) {
  const tests =
    clientIds.length === 0 ? [] : await lastTests(scope).selectAll().where("client_id", "in", clientIds).execute();
  return new Map(tests.map((test) => [test.client_id, { ...test, ...daysOf(test) }]));
}

export const lastTestOf = async (scope: Scope, clientId: string) =>
  (await lastTestsOf(scope, [clientId])).get(clientId) ?? null;

/** The clients whose next test is due by that day, and some that miss it by a day or two, since SQL knows no zones. */
export async function lastTestsDueBy(scope: Scope, lastDay: string) {
  const aboutAYearBefore = `${daysAfter(lastDay, -363)}T00:00:00.000Z`;
  const isNear = sql<boolean>`coalesce(next_test_on <= ${lastDay}, at < ${aboutAYearBefore})`;
  const tests = await lastTests(scope)
    .select(["client_id", clientName<string>("held.client_id").as("client_name"), "at", "time_zone", "next_test_on"])
    .where("client_id", "is not", null)
    .where(isNear)
    .$narrowType<{ client_id: string }>()
    .execute();
  return tests.map(({ client_id, client_name, ...test }) => ({
    client_id,
    client_name,
    next_test_on: daysOf(test).next_test_on,
  }));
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
