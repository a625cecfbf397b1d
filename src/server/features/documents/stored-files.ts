import { TryLater } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { JobHandler, JobPayloads, Queue } from "../../platform/jobs.ts";
import { areFilesHeld } from "../../platform/lock.ts";
import type { Platform } from "../../platform/platform.ts";

type Owner = { "documents.id": string } | { "projects.id": string } | { "projects.client_id": string };

/** Call inside the transaction that deletes the records, before it does. The files go only if it commits. */
export async function queueFileRemoval({ db, workspaceId }: Scope, queue: Queue, owner: Owner): Promise<void> {
  const documents = await db
    .selectFrom("documents")
    .innerJoin("projects", "projects.id", "documents.project_id")
    .select("file_path")
    .where((eb) => eb.and({ ...owner, "documents.workspace_id": workspaceId }))
    .execute();
  if (documents.length > 0) await queue.add("remove-files", { keys: documents.map((document) => document.file_path) });
}

export function fileRemovalJob({ config, storage }: Platform): JobHandler<JobPayloads["remove-files"]> {
  return {
    concurrency: 1,
    maxAttempts: Number.POSITIVE_INFINITY,
    async run({ keys }) {
      if (await areFilesHeld(config)) throw new TryLater("A backup or an export may still need these files.");
      for (const key of keys) await storage.remove(key);
    },
  };
}
