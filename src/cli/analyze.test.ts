import { expect, onTestFinished, test } from "vitest";
import { pictureOf } from "../engines/reading/testing/scans.ts";
import { muster, saved } from "../server/testing/command.ts";
import { CLAIM, fakeModel, LETTER } from "../server/testing/language-model.ts";

const analyzeWith = (settings, ...args) => muster(["analyze", ...args], settings);
const analyze = (...args) => analyzeWith({}, ...args);

test("--json prints one line for each file, and a bad file does not stop the rest", async () => {
  const { stdout, status } = await analyze(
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

test("without --json it prints a list for people", async () => {
  const { stdout, status } = await analyze("examples/risk-register.xlsx");

  expect(status).toBe(0);
  expect(stdout).toContain(
    "examples/risk-register.xlsx: 6 findings\n  critical  No written incident response plan  (Register, row 4)\n",
  );
});

test("a plan's gaps are listed as inferred", async () => {
  expect((await analyze("examples/response-plan.pdf")).stdout).toContain(
    "  medium    The plan is not tested  (inferred)\n",
  );
});

test("OCR's progress goes to standard error, and --no-ocr skips it with a warning", async () => {
  const body = [
    ["Finding", "Severity"],
    ["Backups are never tested", "High"],
  ];
  const file = saved("a.png", await (await pictureOf([{ table: { body } }])).png().toBuffer());

  const [withOcr, without] = [await analyze("--json", file), await analyze("--json", "--no-ocr", file)];

  expect(JSON.parse(withOcr.stdout).findings).toMatchObject([{ title: "Backups are never tested" }]);
  expect(withOcr.stderr).toMatch(/^\S+a\.png: Reading .+\n$/);
  expect(JSON.parse(without.stdout)).toEqual({
    file,
    findings: [],
    warnings: ["OCR is off, so this image went unread."],
  });
});

test("a configured language model is asked, except with --no-llm", async () => {
  const model = await fakeModel(() => [CLAIM]);
  onTestFinished(model.close);
  const findingsWith = async (...flags) =>
    JSON.parse((await analyzeWith(model.settings, "--json", ...flags, saved("a.txt", LETTER))).stdout).findings;

  expect(await findingsWith()).toMatchObject([{ title: CLAIM.title, found_by_model: true }]);
  expect(await findingsWith("--no-llm")).toEqual([]);
  expect(model.requests).toHaveLength(1);
});
