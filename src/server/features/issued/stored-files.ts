import type { Context } from "hono";
import { REPORT_FORMATS, type ReportFormat } from "../../../model/deliverable.ts";
import type { IssuedReport } from "../../../model/issued.ts";
import { listWords } from "../../../model/text.ts";
import { AppError } from "../../platform/errors.ts";
import type { ApiEnv, Scope } from "../../platform/http/api.ts";
import { sendStoredFile } from "../../platform/http/send-file.ts";
import type { Queue } from "../../platform/jobs.ts";
import { issuedKey } from "../../platform/storage/keys.ts";

/** Call inside the transaction that deletes the records, before it does. */
export async function queueIssuedRemoval(
  { db, workspaceId }: Scope,
  queue: Queue,
  owner: { id: string } | { client_id: string },
): Promise<void> {
  const reports = await db
    .selectFrom("issued_reports")
    .select(["id", "files"])
    .where((eb) => eb.and({ ...owner, workspace_id: workspaceId }))
    .execute();
  const keys = reports.flatMap(({ id, files }) => files.map(({ format }) => issuedKey(id, format)));
  if (keys.length > 0) await queue.add("remove-files", { keys });
}

export function sendIssuedFile(c: Context<ApiEnv>, { id, files }: IssuedReport, format: ReportFormat) {
  const file = files.find((each) => each.format === format);
  if (!file)
    throw new AppError("not_found", `This version comes only as ${listWords(files.map((each) => `.${each.format}`))}.`);
  return sendStoredFile(c, issuedKey(id, format), { ...file, mime: REPORT_FORMATS[format].mime });
}
