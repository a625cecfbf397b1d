import { lockWorkspace } from "../../platform/auth/workspaces.ts";
import type { Db } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { Queue } from "../../platform/jobs.ts";
import { queueFileRemoval } from "../documents/stored-files.ts";
import { queueIssuedRemoval } from "../issued/stored-files.ts";

/** The site goes back to its defaults and loses its Inbox. The operator's one-time link gives it a new owner. */
async function vacateSite(db: Db, workspaceId: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("site")
    .set({ workspace_id: null, settings: "{}", vacated_at: now() })
    .where("workspace_id", "=", workspaceId)
    .executeTakeFirst();
  if (numUpdatedRows > 0) await db.deleteFrom("enquiries").execute();
}

/** Call inside `jobs.transaction`. Gives the ids of its members, for whom to publish `access-changed` afterwards. */
export async function deleteWorkspace(scope: Scope, queue: Queue): Promise<string[]> {
  const { db, workspaceId } = scope;
  await lockWorkspace(db, workspaceId);
  const members = await db.selectFrom("member").select("userId").where("organizationId", "=", workspaceId).execute();
  for (const { id } of await db.selectFrom("clients").select("id").where("workspace_id", "=", workspaceId).execute()) {
    await queueFileRemoval(scope, queue, { "projects.client_id": id });
    await queueIssuedRemoval(scope, queue, { client_id: id });
  }
  await vacateSite(db, workspaceId);
  await db.deleteFrom("organization").where("id", "=", workspaceId).execute();
  return members.map(({ userId }) => userId);
}
