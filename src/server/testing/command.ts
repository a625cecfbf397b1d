import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { MUSTER, NO_SETTINGS } from "./server-process.ts";

export function muster(args, settings = {}) {
  const env = { ...process.env, ...NO_SETTINGS, ...settings };
  return new Promise((resolve) =>
    execFile(process.execPath, [MUSTER, ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** The path of a file that lasts as long as the test. */
export function saved(filename, content) {
  const folder = mkdtempSync(join(tmpdir(), "muster-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, filename), content);
  return join(folder, filename);
}
