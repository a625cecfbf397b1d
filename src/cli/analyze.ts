import { stat } from "node:fs/promises";
import { basename } from "node:path";
import type { ExtractedFinding } from "../model/finding.ts";
import { LIMITS, UPLOAD_TOO_LARGE } from "../model/limits.ts";
import { placeOf } from "../model/place.ts";
import { plural } from "../model/text.ts";
import { messageOf } from "../server/platform/errors.ts";
import { openReaders, type Readers } from "../server/platform/readers/readers.ts";

type Result = { file: string; findings: ExtractedFinding[]; warnings: string[] } | { file: string; error: string };

export async function analyze(files: string[], options: { json?: boolean }): Promise<void> {
  const readers = openReaders();
  // All start at once and the pool paces them; they are printed in the order given.
  for (const pending of files.map((file) => analyzeFile(readers, file))) {
    const result = await pending;
    if ("error" in result) process.exitCode = 1;
    console.log(options.json ? JSON.stringify(result) : describe(result));
  }
  readers.close();
}

async function analyzeFile(readers: Readers, file: string): Promise<Result> {
  try {
    const found = await stat(file).catch(() => undefined);
    if (!found) return { file, error: "There is no such file." };
    if (!found.isFile()) return { file, error: "This is not a file. Name the files themselves, not their folder." };
    if (found.size > LIMITS.uploadBytes) return { file, error: UPLOAD_TOO_LARGE };
    const { findings, warnings } = await readers.analyze(file, basename(file));
    return { file, findings, warnings };
  } catch (error) {
    return { file, error: messageOf(error) };
  }
}

function describe(result: Result): string {
  if ("error" in result) return `${result.file}: ${result.error}\n`;
  const findings = result.findings.map(({ risk_level, title, evidence }) => {
    const place = placeOf(evidence);
    return `  ${risk_level.padEnd(8)}  ${title}${place && `  (${place})`}\n`;
  });
  const warnings = result.warnings.map((warning) => `  Warning: ${warning}\n`);
  return [`${result.file}: ${plural(findings.length, "finding")}\n`, ...findings, ...warnings].join("");
}
