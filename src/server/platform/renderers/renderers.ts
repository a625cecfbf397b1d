import type { Letterhead } from "../../../engines/reports/letterhead.ts";
import type { Estimate } from "../../../model/estimate.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";
import { builtPath } from "../paths.ts";
import { ProcessPool } from "../processes/process-pool.ts";
import type { DocumentKind, RenderTask } from "./renderer-process.ts";

export type Renderers = ReturnType<typeof openRenderers>;

/** Documents and estimates are made in processes of their own, where they hold up neither a request nor an analysis. */
export function openRenderers() {
  const pool = new ProcessPool<RenderTask>({
    script: builtPath("server/platform/renderers/renderer-process.js"),
    size: 2,
    timeLimitMs: 2 * 60_000,
    memoryLimitBytes: LIMITS.analysisMemoryBytes,
    errorOfFault: (fault) => new Error(`A document could not be rendered: ${fault}`),
  });
  return {
    render: async (kind: DocumentKind, letterhead: Letterhead) =>
      Buffer.from((await pool.run({ kind, letterhead })) as string, "base64"),
    estimate: (profile: LossProfile) => pool.run({ kind: "estimate", profile }) as Promise<Estimate>,
    close: () => pool.close(),
  };
}
