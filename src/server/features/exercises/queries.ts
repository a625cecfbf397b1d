import { randomUUID } from "node:crypto";
import { BLANK_EXERCISE, type Exercise, type ExerciseChanges, type NewExercise } from "../../../model/exercise.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { followWork } from "../clients/status.ts";
import { cancelBeforeDeleting, followChanges } from "../invitations/follow-changes.ts";
import { applyChanges, type Content } from "./apply-changes.ts";
import { withSourceStates } from "./copied-findings.ts";

const staleVersion = () =>
  new AppError("conflict", "Someone saved a newer version of this exercise while you were editing it.");

function exercisesOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("exercises")
    .leftJoin("clients", "clients.id", "exercises.client_id")
    .where("exercises.workspace_id", "=", workspaceId)
    .select(["exercises.id", "title", "client_id", "clients.name as client_name", "description", "exercises.status"])
    .select(["type", "scenario", "objectives", "participants", "steps", "findings", "scheduled_for", "completed_at"])
    .select(["composition", "is_template", "time_zone", "location"])
    .select([
      "facilitator_notes",
      "ai_summary",
      "version",
      "created_by",
      "exercises.created_at",
      "exercises.updated_at",
    ]);
}

export async function getExercise(scope: Scope, id: string): Promise<Exercise> {
  const [exercise] = await withSourceStates(scope, await exercisesOf(scope).where("exercises.id", "=", id).execute());
  if (!exercise) throw notFound("Exercise");
  return exercise;
}

/** The caller may choose the id, so that sending the same exercise twice cannot create two. */
export async function createExercise(
  scope: Scope,
  { id = randomUUID(), ...input }: NewExercise,
  startingFrom: Content = BLANK_EXERCISE,
): Promise<Exercise> {
  const columns = await applyChanges(scope, startingFrom, input);
  await scope.db
    .insertInto("exercises")
    .values({
      ...columns,
      id,
      workspace_id: scope.workspaceId,
      version: 1,
      created_by: scope.userId,
      created_at: columns.updated_at,
    })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(() => new AppError("conflict", "An exercise with this id exists already."));
  await followWork(scope, columns.client_id, "exercise-added");
  return getExercise(scope, id);
}

export function updateExercise(outer: Scope, id: string, { version, ...changes }: ExerciseChanges): Promise<Exercise> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    const row = db.updateTable("exercises").where((eb) => eb.and({ id, workspace_id: scope.workspaceId }));
    // Raising the version first locks the row, so two saves at once take turns.
    const current = await row
      .set((eb) => ({ version: eb("version", "+", 1) }))
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound("Exercise"));
    if (version !== undefined && version !== current.version - 1) throw staleVersion();
    await row.set(await applyChanges(scope, current, changes)).execute();
    // A run that was held before the exercise had a client is that client's.
    if (changes.client_id)
      await db
        .updateTable("runs")
        .set({ client_id: changes.client_id })
        .where("exercise_id", "=", id)
        .where("client_id", "is", null)
        .execute();
    if (changes.client_id && changes.client_id !== current.client_id)
      await followWork(scope, changes.client_id, "exercise-added");
    await followChanges(scope, id, current);
    return getExercise(scope, id);
  });
}

export function deleteExercise(outer: Scope, id: string): Promise<void> {
  return outer.db.transaction().execute(async (db) => {
    await cancelBeforeDeleting({ ...outer, db }, { id });
    await deleteRecord({ ...outer, db }, "exercises", id);
  });
}
