import { expect, test } from "vitest";
import { FIGURES, listed, readingOf, readJson } from "./testing/reports.ts";

const [ID, CLIENT] = ["TC-2041", "Café Larkfield"];
const FLAT = { report_id: ID, client_name: CLIENT, breach_cost: "$1.2M", probability: "23%", risk_score: "72/100" };
const WHOLE = { ...FIGURES, external_id: ID, client_name: CLIENT, currency: "USD" };

test.each([
  ["flat keys", FLAT],
  ["a list of one report", [FLAT]],
  [
    "wrappers and camel case",
    {
      data: {
        report: {
          id: ID,
          company: { id: 7, name: CLIENT },
          estimatedBreachCostUSD: 1.2e6,
          breachProbability: 0.23,
          riskScore: 72,
          maxScore: 100,
        },
      },
    },
  ],
  [
    "an object for each figure",
    {
      reportId: ID,
      client: CLIENT,
      breachCost: { low: 4e5, mostLikely: 1.2e6, high: 5e6, currency: "USD" },
      probability: { value: 23, unit: "%" },
      risk: { score: 72, outOf: 100 },
    },
  ],
  ["a list of labels and values", { metrics: Object.entries(FLAT).map(([label, value]) => ({ label, value })) }],
  [
    "figures for each scenario and gap as well",
    { scenarios: [{ breachCost: 1e5 }, { breachCost: 2e5 }], gaps: [{ title: "No backups", riskScore: 9 }], ...FLAT },
  ],
])("a report is read from %s", async (_, value) => {
  const reading = await readJson(value);
  expect(reading).toMatchObject(WHOLE);
  expect(reading.warnings.filter((text) => !/^No (gaps|recommendations)/.test(text))).toEqual([]);
});

const text = JSON.stringify(FLAT, null, 2);

test.each([
  ["with a byte order mark", "report.json", `\ufeff${text}`],
  ["in UTF-16", "report.json", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["in Windows-1252", "REPORT.JSON", Buffer.from(text, "latin1")],
  ["under another name", "report.csv", text],
])("JSON is read %s", async (_, filename, content) => {
  expect(await readingOf(filename, content)).toMatchObject(WHOLE);
});

test("a benchmark is not the client's figure", async () => {
  const reading = await readJson({ industryBenchmark: { breachCost: 4_880_000 }, riskScore: 72 });
  expect(reading.breach_cost).toBeNull();
  expect(reading.warnings[1]).toMatch(/industryBenchmark.breachCost: 4880000.*other firms/);
});

test.each([[{ min: 800_000, max: 1_600_000 }], [[800_000, 1_600_000]]])("%j is a range", async (breachCost) => {
  const reading = await readJson({ breachCost });
  expect(reading.breach_cost).toBe(1_200_000);
  expect(reading.warnings[0]).toContain("is a range");
});

test("a number's three decimals are not thousands", async () => {
  expect(await readJson({ breach_cost_thousands: 850.125 })).toMatchObject({ breach_cost: 850_125 });
});

test.each([
  ["strings", ["No backups (High)", "No training"]],
  ["one string", "No backups (High); No training"],
  [
    "objects",
    [
      { id: 1, title: "No backups", severity: "HIGH" },
      { description: "No training", severity: null },
    ],
  ],
  ["a wrapper", { total: 2, items: [{ gap: "No backups", riskLevel: "high" }, { name: "No training" }] }],
  ["groups by level", { high: ["No backups"], other: ["No training"] }],
])("gaps are read from %s", async (_, securityGaps) => {
  expect(listed((await readJson({ securityGaps })).gaps)).toEqual(["high: No backups", "unrated: No training"]);
});

test("a gap's own recommendation joins the others, once", async () => {
  const gaps = [{ title: "No backups", description: "<b>Nothing</b> is copied.", recommendation: "Back up daily" }];
  const reading = await readJson({
    gaps,
    recommendations: ["Back up daily", { action: "Train staff", priority: "Low" }],
  });
  expect(listed(reading.gaps)).toEqual(["unrated: No backups\n<b>Nothing</b> is copied."]);
  expect(listed(reading.recommendations)).toEqual(["unrated: Back up daily", "low: Train staff"]);
});

test("an export of several reports is refused", async () => {
  const reports = [FLAT, { ...FLAT, report_id: "TC-2042", breach_cost: "$2M" }];
  await expect(readJson({ reports })).rejects.toThrow("This file holds 2 reports.");
});
