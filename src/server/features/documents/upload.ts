import { randomUUID } from "node:crypto";
import type { ClientDocument } from "../../../model/document.ts";
import { FILE_FORMATS } from "../../../model/file-formats.ts";
import { fold } from "../../../model/text.ts";
import { searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { withUpload } from "../../platform/http/receive-file.ts";
import type { Platform } from "../../platform/platform.ts";
import { getProject } from "../projects/queries.ts";
import { getDocument } from "./queries.ts";

const TIME_TO_RECORD_MS = 5 * 60_000;

export async function uploadDocument(
  platform: Platform,
  scope: Scope,
  projectId: string,
  request: Request,
): Promise<ClientDocument> {
  const { storage, readers, jobs } = platform;
  await getProject(scope, projectId);
  const id = randomUUID();

  await withUpload(storage, request, async ({ path, filename }, size) => {
    const format = await readers.inspect({ path, filename });
    const safeName = fold(filename)
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60);
    const key = `${scope.userId}/${projectId}/${Date.now()}-${id.slice(0, 8)}-${safeName}`;

    // Should the server die between storing the file and recording it, this job takes the file away again.
    const cleanUp = await jobs.transaction((_, queue) => queue.add("remove-files", { keys: [key] }, TIME_TO_RECORD_MS));
    await storage.put(key, path);
    try {
      await jobs.transaction(async (db, queue) => {
        await queue.cancel(cleanUp);
        await db
          .insertInto("documents")
          .values({
            id,
            workspace_id: scope.workspaceId,
            project_id: projectId,
            filename,
            search_text: searchText(filename),
            file_path: key,
            file_type: FILE_FORMATS[format].mime,
            file_size: size,
            uploaded_by: scope.userId,
            upload_date: now(),
            analysis_status: "not analyzed",
            analysis_warnings: "[]",
            column_mappings: "[]",
            table_count: 0,
          })
          .execute();
      });
    } catch (error) {
      await storage.remove(key);
      throw error;
    }
  });
  return getDocument(scope, id);
}
