import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { MUSTER } from "../server/testing/server-process.ts";

const analyze = (...args) => spawnSync(process.execPath, [MUSTER, "analyze", ...args], { encoding: "utf8" });

test("--json prints one line for each file, and a bad file does not stop the rest", () => {
  const { stdout, status } = analyze(
    "--json",
    "missing.pdf",
    "examples/penetration-test.pdf",
    "examples",
    "package.json",
  );

  expect(status).toBe(1);
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { file: "missing.pdf", error: "There is no such file." },
    {
      file: "examples/penetration-test.pdf",
      warnings: [],
      findings: expect.toSatisfy((findings) => findings.length === 7),
    },
    { file: "examples", error: expect.stringContaining("not a file") },
    { file: "package.json", error: expect.stringContaining("Unsupported file type: .json") },
  ]);
});

test("without --json it prints a list for people", () => {
  const { stdout, status } = analyze("examples/risk-register.xlsx");

  expect(status).toBe(0);
  expect(stdout).toContain(
    "examples/risk-register.xlsx: 6 findings\n  critical  No written incident response plan  (Register, row 4)\n",
  );
});
