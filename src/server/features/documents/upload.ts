import { randomUUID } from "node:crypto";
import type { ClientDocument } from "../../../model/document.ts";
import { FILE_FORMATS } from "../../../model/file-formats.ts";
import type { Project } from "../../../model/project.ts";
import { searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import { withUpload } from "../../platform/http/receive-file.ts";
import { keepFiles } from "../../platform/keep-files.ts";
import type { Platform } from "../../platform/platform.ts";
import type { StoredFile } from "../../platform/readers/reader-process.ts";
import { documentKey } from "../../platform/storage/keys.ts";
import { followWork } from "../clients/status.ts";
import { getProject } from "../projects/queries.ts";
import { getDocument } from "./queries.ts";

export async function uploadDocument(
  platform: Platform,
  scope: Scope,
  projectId: string,
  request: Request,
): Promise<ClientDocument> {
  const project = await getProject(scope, projectId);
  const id = await withUpload(platform.storage, request, (file, size) =>
    storeDocument(platform, scope, project, file, size),
  );
  return getDocument(scope, id);
}

/** Takes an incoming file, which may be gone from its path afterwards. Gives the document's id. */
export async function storeDocument(
  platform: Platform,
  scope: Scope,
  project: Project,
  { path, filename }: StoredFile,
  size: number,
): Promise<string> {
  const [{ storage, readers }, id] = [platform, randomUUID()];
  const format = await readers.inspect({ path, filename }, size);
  const key = documentKey(scope.userId, { id, project_id: project.id, filename });

  const store = () => storage.put(key, path);
  await keepFiles(platform, [key], store, (db) =>
    db
      .insertInto("documents")
      .values({
        id,
        workspace_id: scope.workspaceId,
        project_id: project.id,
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
      .execute(),
  );
  await followWork(scope, project.client_id, "work-added");
  return id;
}
