import { availableParallelism } from "node:os";
import type { ReturnedAnswers } from "../../../engines/discovery/read-answers.ts";
import type { Analysis } from "../../../engines/extraction/analyze.ts";
import type { ReportFormat } from "../../../model/deliverable.ts";
import type { Excerpt } from "../../../model/excerpt.ts";
import type { FileFormat } from "../../../model/file-formats.ts";
import type { Evidence } from "../../../model/finding.ts";
import type { PictureKind } from "../../../model/identity.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { Preview } from "../../../model/preview.ts";
import type { ReportReading } from "../../../model/report.ts";
import type { StepsReading } from "../../../model/scenario.ts";
import { AppError } from "../errors.ts";
import { builtPath } from "../paths.ts";
import { ProcessPool, type Watch } from "../processes/process-pool.ts";
import type { AnalysisSettings, EncodedPicture, ReaderTask, StoredFile } from "./reader-process.ts";

export type Readers = ReturnType<typeof openReaders>;

const LARGE_BYTES = 8 * 2 ** 20;
export const ANALYSES_AT_ONCE = Math.min(availableParallelism(), 4);

/** Users' files are only ever parsed here, outside the server's own process. */
export function openReaders() {
  const shared = {
    script: builtPath("server/platform/readers/reader-process.js"),
    memoryLimitBytes: LIMITS.analysisMemoryBytes,
    errorOfFault: (fault: string) => new AppError("unreadable_file", `Muster's reader failed on this file (${fault}).`),
  };
  // Two pools, so that what a person is waiting for never queues behind a long analysis.
  const quick = new ProcessPool<ReaderTask>({ ...shared, size: 2, timeLimitMs: 2 * 60_000 });
  // One at a time, so that many at once take no more memory than one.
  const large = new ProcessPool<ReaderTask>({ ...shared, size: 1, timeLimitMs: 2 * 60_000 });
  const analyses = new ProcessPool<ReaderTask>({
    ...shared,
    size: ANALYSES_AT_ONCE,
    timeLimitMs: LIMITS.analysisMinutes * 60_000,
  });

  return {
    /** The file's real format, or an error that says why it cannot be read. */
    inspect: (file: StoredFile, size: number) =>
      (size > LARGE_BYTES ? large : quick).run({ ...file, action: "inspect" }) as Promise<FileFormat>,
    inspectFinal: (file: StoredFile) => quick.run({ ...file, action: "inspect-final" }) as Promise<ReportFormat>,
    preview: (file: StoredFile, format: ReportFormat, offset: number) =>
      quick.run({ ...file, action: "preview", format, offset }) as Promise<Preview>,
    analyze: (file: StoredFile, settings: AnalysisSettings, watch?: Watch) =>
      analyses.run({ ...file, action: "analyze", settings }, watch) as Promise<Analysis>,
    /** As WebP. */
    picture: async (file: StoredFile, page: number) =>
      Buffer.from((await quick.run({ ...file, action: "picture", page })) as string, "base64"),
    excerpt: (file: StoredFile, evidence: Evidence) =>
      quick.run({ ...file, action: "excerpt", evidence }) as Promise<Excerpt>,
    readAnswers: (file: StoredFile) => quick.run({ ...file, action: "read-answers" }) as Promise<ReturnedAnswers>,
    readReport: (file: StoredFile) => quick.run({ ...file, action: "read-report" }) as Promise<ReportReading>,
    readSteps: (file: StoredFile) => quick.run({ ...file, action: "read-steps" }) as Promise<StepsReading>,
    async fitPicture(file: StoredFile, kind: PictureKind) {
      const { base64, ...picture } = (await quick.run({ ...file, action: "fit-picture", kind })) as EncodedPicture;
      return { ...picture, content: Buffer.from(base64, "base64") };
    },
    close() {
      for (const pool of [quick, large, analyses]) pool.close();
    },
  };
}
