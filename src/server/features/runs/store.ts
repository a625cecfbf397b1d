import type { Selectable } from "kysely";
import { playedSteps } from "../../../engines/run/course.ts";
import { heldAt, type RunState } from "../../../engines/run/state.ts";
import type { RunEvent } from "../../../model/run/events.ts";
import { batches } from "../../platform/database/lists.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";

export type RunRow = Selectable<Tables["runs"]>;

export const findRun = (db: Db, id: string) =>
  db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();

export const runExists = async (db: Db, id: string) =>
  (await db.selectFrom("runs").select("id").where("id", "=", id).execute()).length > 0;

/** Holds the run until the transaction ends, so that its events are numbered by one writer at a time. */
export const lockRun = (db: Db, id: string) =>
  db
    .updateTable("runs")
    .set((eb) => ({ status: eb.ref("status") }))
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirst();

export const eventsAfter = (db: Db, runId: string, number: number): Promise<RunEvent[]> =>
  db
    .selectFrom("run_events")
    .select(["number", "at", "actor as by", "action"])
    .where("run_id", "=", runId)
    .where("number", ">", number)
    .orderBy("number")
    .execute();

/** `changed` is the state after them, if they changed its status, a date or the course on paper. The exercise follows in the same transaction. */
export async function storeEvents(db: Db, run: RunRow, events: RunEvent[], changed?: RunState): Promise<void> {
  for (const batch of batches(events)) {
    const rows = batch.map(({ number, at, by, action }) => ({
      run_id: run.id,
      number,
      at,
      actor: by,
      action: JSON.stringify(action),
    }));
    await db.insertInto("run_events").values(rows).execute();
  }
  if (!changed) return;
  const { status, finished_at, sign_off } = changed;
  await db
    .updateTable("runs")
    .set({ status, finished_at, next_test_on: sign_off.next_test_on ?? null, ...(finished_at && { join_code: null }) })
    .set({ held_at: heldAt(changed), time_zone: changed.paper?.time_zone ?? run.time_zone })
    .where("id", "=", run.id)
    .execute();

  // On paper, each decision that is typed in changes which steps were played.
  const isStartOrEnd = events.some(({ action }) => ["start", "finish", "paper"].includes(action.type));
  if ((isStartOrEnd || changed.paper) && !run.is_rehearsal) await followRun(db, run, changed, isStartOrEnd);
}

async function followRun(db: Db, run: RunRow, state: RunState, isStartOrEnd: boolean): Promise<void> {
  if (!run.exercise_id) return;
  const { finished_at, paper } = state;
  const update = db.updateTable("exercises").where("id", "=", run.exercise_id);
  // The steps are read by the write that locks the row, so that no edit comes in between.
  const exercise = await update
    .set((eb) => ({ version: eb("version", "+", 1), updated_at: now() }))
    .returning(["steps", "time_zone"])
    .executeTakeFirst();
  if (!exercise) return;
  const played = finished_at ? playedSteps(run.script.steps, state).map(({ id }) => id) : [];
  await update
    .set({
      steps: JSON.stringify(exercise.steps.map((step) => ({ ...step, completed: played.includes(step.id) }))),
      time_zone: exercise.time_zone ?? paper?.time_zone ?? null,
      ...(isStartOrEnd && { status: finished_at ? "completed" : "in-progress", completed_at: finished_at }),
    })
    .execute();
}
