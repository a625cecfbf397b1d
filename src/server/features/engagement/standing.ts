import { standingOf, type WorkSoFar } from "../../../engines/engagement/standing.ts";
import type { Standing } from "../../../model/engagement.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { answersOf, clientKey } from "../discovery/answers.ts";
import { getExercise } from "../exercises/queries.ts";
import { issuedKindsOf } from "../issued/queries.ts";
import { countActions } from "../scip/list.ts";
import { comingExercisesOf, lastTestOf } from "./tests-held.ts";

/** A draft that was left lying before the last exercise was held is no part of the next. */
async function comingSince(scope: Scope, clientId: string, heldAt = ""): Promise<WorkSoFar["coming"]> {
  const exercises = await comingExercisesOf(scope, [clientId]);
  const coming =
    exercises.find(({ status }) => status === "in-progress") ??
    exercises.find(({ created_at, scheduled_for }) => (scheduled_for ?? created_at) > heldAt);
  if (!coming) return null;
  const { id, scheduled_on } = coming;
  const run = await scope.db
    .selectFrom("runs")
    .select("id")
    .where((eb) => eb.and({ exercise_id: id, is_rehearsal: false }))
    .where("finished_at", "is", null)
    .executeTakeFirst();
  return { id, scheduled_on, has_steps: (await getExercise(scope, id)).steps.length > 0, open_run_id: run?.id ?? null };
}

export async function getStanding(scope: Scope, clientId: string): Promise<Standing> {
  const client = await getClient(scope, clientId);
  const held = await lastTestOf(scope, client.id);
  const unread = await scope.db
    .selectFrom("documents")
    .innerJoin("projects", "projects.id", "documents.project_id")
    .select("documents.id")
    .where((eb) => eb.and({ "projects.client_id": client.id, analysis_status: "not analyzed" }))
    .execute();
  return standingOf({
    client,
    held,
    coming: await comingSince(scope, client.id, held?.at),
    answers: Object.values(await answersOf(scope.db, clientKey(scope, client.id))).filter(({ answer }) => answer)
      .length,
    unreadDocuments: unread.length,
    actions: {
      total: client.action_count,
      ...(await countActions(scope, client.id)),
    },
    issued: await issuedKindsOf(scope, client.id),
  });
}
