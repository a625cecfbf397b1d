import { availableParallelism } from "node:os";
import type { Analysis } from "../../../engines/extraction/extract.ts";
import type { FileFormat } from "../../../model/file-formats.ts";
import { LIMITS } from "../../../model/limits.ts";
import { builtPath } from "../paths.ts";
import { ProcessPool } from "./process-pool.ts";
import type { ReaderTask } from "./reader-process.ts";

export type Readers = ReturnType<typeof openReaders>;

export const ANALYSES_AT_ONCE = Math.min(availableParallelism(), 4);

/** Users' files are only ever parsed here, outside the server's own process. */
export function openReaders() {
  const shared = {
    script: builtPath("server/platform/readers/reader-process.js"),
    memoryLimitBytes: LIMITS.analysisMemoryBytes,
  };
  // Two pools, so that an upload's quick check never waits behind a long analysis.
  const inspections = new ProcessPool({ ...shared, size: 1, timeLimitMs: 2 * 60_000 });
  const analyses = new ProcessPool({ ...shared, size: ANALYSES_AT_ONCE, timeLimitMs: LIMITS.analysisMinutes * 60_000 });

  return {
    /** The file's real format, or an error that says why it cannot be read. */
    inspect: (path: string, filename: string) =>
      inspections.run({ action: "inspect", path, filename } satisfies ReaderTask) as Promise<FileFormat>,
    analyze: (path: string, filename: string) =>
      analyses.run({ action: "analyze", path, filename } satisfies ReaderTask) as Promise<Analysis>,
    close() {
      inspections.close();
      analyses.close();
    },
  };
}
