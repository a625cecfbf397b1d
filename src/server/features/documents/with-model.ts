import type { Analysis } from "../../../engines/extraction/analyze.ts";
import { type Claim, claimsIn, INSTRUCTIONS, promptFor } from "../../../engines/extraction/model/prompt.ts";
import { verifiedFindings } from "../../../engines/extraction/model/verify.ts";
import { LIMITS } from "../../../model/limits.ts";
import { plural } from "../../../model/text.ts";
import { AppError } from "../../platform/errors.ts";
import type { ModelSettings } from "../../platform/language-model/settings.ts";
import type { Watch } from "../../platform/processes/process-pool.ts";

/** Adds what a language model finds where the structure found little. If it fails, the offline result stands. */
export async function withModel(
  { forModel: input, ...analysis }: Analysis,
  settings: ModelSettings | undefined,
  { onProgress, signal }: Watch = {},
): Promise<Analysis> {
  if (!settings || !input?.parts.length) return analysis;
  const { ask } = await import("../../platform/language-model/ask.ts");
  const deadline = Date.now() + LIMITS.analysisMinutes * 60_000;
  const claims: Claim[][] = [];
  try {
    for (const part of input.parts) {
      if (Date.now() > deadline) throw new AppError("unavailable", `it took over ${LIMITS.analysisMinutes} minutes`);
      onProgress?.({ stage: "language-model", done: claims.length, total: input.parts.length });
      claims.push(claimsIn(await ask(settings, INSTRUCTIONS, promptFor(part), signal)));
    }
  } catch (error) {
    signal?.throwIfAborted();
    const cause = error instanceof AppError ? error.message : "its answer made no sense";
    const warning = `The language model failed (${cause}), so this is the offline result.`;
    return { ...analysis, warnings: [...analysis.warnings, warning] };
  }

  const { findings, unfounded } = verifiedFindings(claims, input, analysis.findings);
  const notes = [
    `This document's text was sent to ${settings.model} at ${settings.host}, which added ${plural(findings.length, "finding")}.`,
    unfounded > 0 && `Muster dropped ${unfounded} more whose quote is not in the document.`,
    input.isCut && "The document is too long, so the model read only its beginning.",
  ];
  return {
    ...analysis,
    readByModel: true,
    findings: [...analysis.findings, ...findings],
    warnings: [...analysis.warnings, notes.filter(Boolean).join(" ")],
  };
}
