import type { Letterhead } from "../../../engines/reports/letterhead.ts";
import { LIMITS } from "../../../model/limits.ts";
import { builtPath } from "../paths.ts";
import { ProcessPool } from "../processes/process-pool.ts";
import type { RenderTask } from "./renderer-process.ts";

export type Renderers = ReturnType<typeof openRenderers>;

/** Documents are laid out in processes of their own, where they hold up neither a request nor an analysis. */
export function openRenderers() {
  const pool = new ProcessPool<RenderTask>({
    script: builtPath("server/platform/renderers/renderer-process.js"),
    size: 2,
    timeLimitMs: 2 * 60_000,
    memoryLimitBytes: LIMITS.analysisMemoryBytes,
    errorOfFault: (fault) => new Error(`A document could not be rendered: ${fault}`),
  });
  return {
    render: async (kind: RenderTask["kind"], letterhead: Letterhead) =>
      Buffer.from((await pool.run({ kind, letterhead })) as string, "base64"),
    close: () => pool.close(),
  };
}
