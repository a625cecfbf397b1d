import { randomUUID } from "node:crypto";
import { costBasisOf } from "../../../engines/run/cost.ts";
import { scriptOf } from "../../../engines/run/script.ts";
import { DAY_MS } from "../../../model/calendar.ts";
import type { Exercise } from "../../../model/exercise.ts";
import type { RunEvent } from "../../../model/run/events.ts";
import type { NewRun, Run, RunQuery } from "../../../model/run/run.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { matches, ordering, pageOf, searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { JobHandler } from "../../platform/jobs.ts";
import type { Platform } from "../../platform/platform.ts";
import { mirrorSummary } from "../after-action/queries.ts";
import { lossProfileOf } from "../estimates/loss-profile.ts";
import { getExercise, updateExercise } from "../exercises/queries.ts";
import { withSecretBallots } from "./ballots.ts";
import { newJoinCode, newKey, screenTokenOf } from "./passes.ts";
import type { Room } from "./room.ts";
import { roomsOf } from "./rooms.ts";
import { eventsAfter } from "./store.ts";

const REHEARSAL_LIFE_MS = DAY_MS;

function runsOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("runs")
    .leftJoin("clients", "clients.id", "runs.client_id")
    .where("runs.workspace_id", "=", workspaceId)
    .select(["runs.id", "exercise_id", "client_id", "clients.name as client_name", "title", "runs.status"])
    .select(["is_rehearsal", "created_by", "runs.created_at", "held_at", "finished_at"]);
}

export function listRuns(scope: Scope, { q, sort, limit, offset, ...filters }: RunQuery) {
  const query = runsOf(scope)
    .where((eb) => eb.and({ ...filters, is_rehearsal: false }))
    .where(matches(q, "runs.search_text", "clients.search_text"))
    .orderBy(...ordering(sort, { title: "runs.search_text", created_at: "runs.created_at" }))
    .orderBy("runs.id");
  return pageOf(query, { limit, offset });
}

/** A run of this workspace, with all that is stored of it taken in. */
export async function openRoom(platform: Platform, scope: Scope, id: string) {
  const summary = await runsOf(scope).where("runs.id", "=", id).executeTakeFirst();
  const room = summary && (await roomsOf(platform).find(id));
  if (!room) throw notFound("Run");
  return { summary, room };
}

export async function getRun(platform: Platform, scope: Scope, id: string): Promise<Run> {
  const { summary, room } = await openRoom(platform, scope, id);
  await room.run.catchUp();
  const { join_code, script } = room.run.row;
  return {
    ...summary,
    join_code: summary.finished_at ? null : join_code,
    screen_token: screenTokenOf(room.run.row, scope.userId),
    exercise: script,
    state: room.consoleView(),
  };
}

async function costBasisFor(
  platform: Platform,
  scope: Scope,
  { client_id, composition }: Exercise,
  { threat }: NewRun,
) {
  if (!client_id) return null;
  const estimate = await platform.renderers.estimate(await lossProfileOf(scope, client_id));
  return JSON.stringify(costBasisOf(estimate, threat ?? composition?.threat, composition?.ransom));
}

/** Opens a run, unless the exercise has one that is not finished. A new rehearsal replaces the last. */
export async function openRun(platform: Platform, scope: Scope, exerciseId: string, request: NewRun) {
  const exercise = await getExercise(scope, exerciseId);
  if (exercise.is_template) throw new AppError("conflict", "A template cannot be run. Use it for a client first.");
  if (exercise.steps.length === 0) throw new AppError("conflict", "This exercise has no steps yet.");
  const cost_basis = await costBasisFor(platform, scope, exercise, request);

  const opened = await platform.jobs.transaction(async (db, queue) => {
    // Holds the exercise, so that a double click opens one run.
    await db
      .updateTable("exercises")
      .set((eb) => ({ status: eb.ref("status") }))
      .where("id", "=", exerciseId)
      .execute();
    const earlier = db.selectFrom("runs").select("id").where("exercise_id", "=", exerciseId);
    const unfinished = await earlier
      .where("is_rehearsal", "=", false)
      .where("finished_at", "is", null)
      .executeTakeFirst();
    if (unfinished && !request.rehearsal) return { id: unfinished.id, isNew: false };

    const id = randomUUID();
    if (request.rehearsal) {
      await db.deleteFrom("runs").where("exercise_id", "=", exerciseId).where("is_rehearsal", "=", true).execute();
      await queue.add("remove-rehearsal", { run_id: id }, REHEARSAL_LIFE_MS);
    }
    await db
      .insertInto("runs")
      .values({
        ...{ id, workspace_id: scope.workspaceId, exercise_id: exerciseId, client_id: exercise.client_id },
        ...{ title: exercise.title, search_text: searchText(exercise.title), status: "waiting" },
        ...{ join_code: newJoinCode(), screen_key: newKey(), ballot_key: newKey(), is_rehearsal: request.rehearsal },
        ...{ script: JSON.stringify(scriptOf(exercise, randomUUID)), cost_basis, time_zone: exercise.time_zone },
        ...{ created_by: scope.userId, created_at: now() },
      })
      .execute();
    return { id, isNew: true };
  });
  return { run: await getRun(platform, scope, opened.id), isNew: opened.isNew };
}

/** An exercise that was in progress only because of this run is so no longer. */
export async function deleteRun(platform: Platform, scope: Scope, id: string): Promise<void> {
  const { exercise_id, is_rehearsal, status } = (await openRoom(platform, scope, id)).summary;
  await deleteRecord(scope, "runs", id);
  await roomsOf(platform).forget(id);
  platform.events.tellOthers("run-deleted", { run_id: id });
  if (!exercise_id || is_rehearsal || status === "waiting") return;
  if (status === "finished") return mirrorSummary(scope, exercise_id);
  const exercise = await getExercise(scope, exercise_id);
  if (exercise.status === "in-progress")
    await updateExercise(scope, exercise_id, { status: exercise.scheduled_for ? "scheduled" : "draft" });
}

/** The record. Votes that were never revealed are left out, and the others and the survey cannot be traced to people. */
export async function listEvents({ db }: Scope, { run: { row, state } }: Room): Promise<RunEvent[]> {
  const events = await eventsAfter(db, row.id, 0);
  const shown = events.filter(({ action }) => action.type !== "vote" || state.revealed.includes(action.step_id));
  return withSecretBallots(shown, state, row.ballot_key);
}

export const rehearsalRemovalJob = ({ db }: Platform): JobHandler<{ run_id: string }> => ({
  concurrency: 1,
  maxAttempts: 10,
  async run({ run_id }) {
    await db.deleteFrom("runs").where("id", "=", run_id).execute();
  },
});
