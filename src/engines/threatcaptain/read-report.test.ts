import { expect, test } from "vitest";
import { penetrationTest } from "../../../examples/source/penetration-test.js";
import { responsePlan } from "../../../examples/source/response-plan.js";
import { riskRegister } from "../../../examples/source/risk-register.js";
import sample from "../../../examples/threatcaptain-report.csv?raw";
import { ReadError } from "../reading/read-error.ts";
import { makeDocx, makePdf } from "../reading/testing/files.ts";
import { MOST_VALUES } from "./size.ts";
import { readingOf, readJson, readRows } from "./testing/reports.ts";

test("the sample is read whole, with no warning", async () => {
  const reading = await readingOf("threatcaptain-report.csv", sample);
  expect(reading).toMatchObject({
    filename: "threatcaptain-report.csv",
    external_id: "TC-SAMPLE-001",
    client_name: "Larkfield Family Clinic",
    breach_cost: 412_000,
    probability: 0.18,
    risk_score: 68,
    risk_scale: 100,
    warnings: [],
  });
  expect(reading.gaps.map(({ risk_level }) => risk_level)).toEqual(["critical", "high", "high", "medium"]);
  expect(reading.recommendations).toHaveLength(4);
});

const NOT_A_REPORT = "Check that it is a ThreatCaptain report.";

test.each([
  ["an empty file", "report.json", () => "", "empty"],
  ["broken JSON", "report.json", () => '{\n"breach_cost": 1,\n}', "not valid JSON at line 3"],
  ["JSON nested without end", "report.json", () => "[".repeat(50_000) + "]".repeat(50_000), "30 levels"],
  ["JSON with too many values", "report.json", () => JSON.stringify(Array(MOST_VALUES + 1).fill(0)), "20,000 values"],
  ["a sheet with too many values", "report.csv", () => "Gap,No backups\n".repeat(MOST_VALUES), "20,000 values"],
  ["JSON about something else", "report.json", () => '{"id": 4, "name": "Chess club", "score": 12}', NOT_A_REPORT],
  [
    "half a PDF",
    "report.pdf",
    async () => (await makePdf(["Breach cost: $1.2M"])).subarray(0, 400),
    "truncated or damaged",
  ],
  [
    "a Word file",
    "report.docx",
    () => makeDocx(["Breach cost: $1.2M"]),
    ".docx. Please upload the report as a PDF, JSON",
  ],
  [
    "a web page",
    "report.pdf",
    () => "<html><body>Please sign in</body></html>",
    "a web page or XML (print it to PDF). Please upload the report",
  ],
  ["an industry average alone", "report.csv", () => "Industry average breach cost,$4.88M", "a figure for other firms"],
  ["a penetration test", "test.pdf", penetrationTest, NOT_A_REPORT],
  ["a risk register", "register.xlsx", riskRegister, NOT_A_REPORT],
  ["a response plan", "plan.pdf", responsePlan, NOT_A_REPORT],
])("%s is refused, with the cause", async (_, filename, make, cause) => {
  const error = await readingOf(filename, make()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ReadError);
  expect(error.message).toContain(cause);
});

test("recommendations alone are a report only if the file says so", async () => {
  const recommendations = ["Back up daily"];
  await expect(readJson({ recommendations })).rejects.toThrow(NOT_A_REPORT);
  expect((await readJson({ source: "ThreatCaptain", recommendations })).recommendations).toHaveLength(1);
});

test("a very long cell is no figure, and a very long gap is cut to length", async () => {
  const reading = await readRows(["Breach cost", "1,".repeat(200_000)], ["Gap", "no backups ".repeat(50_000)]);
  expect(reading.breach_cost).toBeNull();
  expect(reading.gaps[0].text).toMatch(/^no backups .{19000,}…$/);
});
