import { findingsOfAnswers } from "../../../engines/discovery/answer-findings.ts";
import type { ControlId } from "../../../model/control-ids.ts";
import type { AnswerChanges, Answers, Reply } from "../../../model/discovery.ts";
import type { Db } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient, lockClient } from "../clients/queries.ts";
import { followWork } from "../clients/status.ts";
import { reconcileAnswers } from "../findings/reconcile.ts";

/** Names a client within its workspace. A link's holder has one of these, and no account. */
export type ClientKey = { workspace_id: string; client_id: string };

export const clientKey = ({ workspaceId }: Scope, client_id: string): ClientKey => ({
  workspace_id: workspaceId,
  client_id,
});

/** For a client that must exist in this workspace. */
export const findClientKey = async (scope: Scope, id: string) => clientKey(scope, (await getClient(scope, id)).id);

export async function answersOf(db: Db, key: ClientKey): Promise<Answers> {
  const rows = await db
    .selectFrom("answers")
    .select(["control", "answer", "note", "answered_by", "updated_at"])
    .where((eb) => eb.and(key))
    .execute();
  return Object.fromEntries(rows.map(({ control, ...reply }) => [control, reply]));
}

/** Stores the answers, and brings their findings in line, all or nothing. Returns how many changed. */
export function saveAnswers(outer: Db, key: ClientKey, changes: AnswerChanges, answered_by: Reply["answered_by"]) {
  return outer.transaction().execute(async (db) => {
    // Two answers at once could otherwise make the same finding twice.
    await lockClient({ db, workspaceId: key.workspace_id }, key.client_id);

    const answers = await answersOf(db, key);
    let changed = 0;
    for (const control of Object.keys(changes) as ControlId[]) {
      const { answer = null, note = "" } = answers[control] ?? {};
      const reply = { answer, note, ...changes[control], answered_by, updated_at: now() };
      if (reply.answer === answer && reply.note === note) continue;
      changed++;
      answers[control] = reply;
      await db
        .insertInto("answers")
        .values({ ...key, control, ...reply })
        .onConflict((conflict) => conflict.columns(["client_id", "control"]).doUpdateSet(reply))
        .execute();
    }
    if (changed === 0) return 0;
    await reconcileAnswers(db, key, findingsOfAnswers(answers), answers);
    await followWork({ db, workspaceId: key.workspace_id }, key.client_id, "work-added");
    return changed;
  });
}
