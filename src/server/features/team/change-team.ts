import type { Context } from "hono";
import type { AuditEvent } from "../../../model/audit.ts";
import { actorOf, recordEvent, type Subject } from "../../platform/audit.ts";
import { lockWorkspace, workspacesOf } from "../../platform/auth/workspaces.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { ApiEnv, Scope } from "../../platform/http/api.ts";
import type { Queue } from "../../platform/jobs.ts";

export interface TeamChange extends Scope {
  queue: Queue;
  record(event: AuditEvent, about?: Subject): Promise<void>;
  /** Their open streams are checked again, once the change is committed. */
  affects(userIds: string[]): void;
}

/** One change at a time in each workspace, and only by someone who still has the role that they were let in with. */
export async function changeTeam<Result>(c: Context<ApiEnv>, work: (change: TeamChange) => Promise<Result>) {
  const { platform, scope, account } = c.var;
  const affected: string[] = [];
  const result = await platform.jobs.transaction(async (db, queue) => {
    await lockWorkspace(db, scope.workspaceId);
    const workspace = (await workspacesOf(db, scope.userId)).find(({ id }) => id === scope.workspaceId);
    if (!workspace) throw notFound("Workspace");
    if (workspace.role !== account.workspace.role)
      throw new AppError("forbidden", "Your role in this workspace has just been changed.");
    return work({
      ...scope,
      db,
      queue,
      record: (event, about) => recordEvent({ ...scope, db }, actorOf(c), event, about),
      affects: (userIds) => affected.push(...userIds),
    });
  });
  for (const user_id of affected) platform.events.publish("access-changed", { user_id });
  return result;
}
