import type { Analysis } from "../../../engines/extraction/extract.ts";
import type { Db } from "../../platform/database/tables.ts";
import { AppError } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { JobHandler, JobPayloads, Jobs } from "../../platform/jobs.ts";
import type { Platform } from "../../platform/platform.ts";
import { ANALYSES_AT_ONCE } from "../../platform/readers/readers.ts";
import { reconcileFindings } from "../findings/reconcile.ts";

/** Marks the documents as processing and queues them. One that is being analysed already is left to finish. */
export function queueAnalysis(scope: Scope, jobs: Jobs, which: { id: string } | { project_id: string }): Promise<void> {
  return jobs.transaction(async (db, queue) => {
    const started = await db
      .updateTable("documents")
      .set({ analysis_status: "processing", analysis_error: null })
      .where((eb) => eb.and({ ...which, workspace_id: scope.workspaceId }))
      .where("analysis_status", "!=", "processing")
      .returning("id")
      .execute();
    for (const { id } of started) await queue.add("analyze-document", { document_id: id });
  });
}

export function analysisJob({ db, storage, readers }: Platform): JobHandler<JobPayloads["analyze-document"]> {
  return {
    concurrency: ANALYSES_AT_ONCE,
    maxAttempts: 3,
    async run({ document_id: id }) {
      const document = await db
        .selectFrom("documents")
        .select(["file_path", "filename"])
        .where((eb) => eb.and({ id, analysis_status: "processing" }))
        .executeTakeFirst();
      if (!document) return;
      try {
        const analysis = await storage.withLocalFile(document.file_path, (path) =>
          readers.analyze(path, document.filename),
        );
        await recordAnalysis(db, id, analysis);
      } catch (error) {
        // A fault of the file would only happen again. Any other is worth a retry.
        if (!(error instanceof AppError) || error.status >= 500) throw error;
        await recordFailure(db, id, error.message);
      }
    },
    giveUp: ({ document_id }) =>
      recordFailure(db, document_id, "The analysis was interrupted three times. Please try again."),
  };
}

function whileProcessing(db: Db, id: string) {
  return db.updateTable("documents").where((eb) => eb.and({ id, analysis_status: "processing" }));
}

function recordAnalysis(db: Db, id: string, { findings, warnings, summary }: Analysis): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const document = await whileProcessing(trx, id)
      .set({
        analysis_status: "completed",
        analysis_warnings: JSON.stringify(warnings),
        security_findings: JSON.stringify(summary),
      })
      .returning(["workspace_id", "project_id"])
      .executeTakeFirst();
    if (!document) return;
    const project = await trx
      .selectFrom("projects")
      .select("client_id")
      .where("id", "=", document.project_id)
      .executeTakeFirstOrThrow();
    await reconcileFindings(trx, { ...document, ...project, document_id: id }, findings);
  });
}

async function recordFailure(db: Db, id: string, message: string): Promise<void> {
  await whileProcessing(db, id).set({ analysis_status: "failed", analysis_error: message }).execute();
}
