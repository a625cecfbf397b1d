import { expect, test } from "vitest";
import { LIMITS } from "../../model/limits.ts";
import { makeWorkbook } from "../reading/testing/files.ts";
import { csvOf, FIGURES, listed, readingOf, readRows } from "./testing/reports.ts";

const [ID, CLIENT] = ["TC-2041", "Larkfield Family Clinic"];
const PAIRS = [
  ["Report ID", ID],
  ["Client", CLIENT],
  ["Breach cost", "$1.2M"],
  ["Probability", "23%"],
  ["Risk score", "72/100"],
];
const [LABELS, VALUES] = [PAIRS.map(([label]) => label), PAIRS.map(([, value]) => value)];
const [MFA, BACKUPS, ADVICE] = ["No second factor", "Backups are never tested", "Turn on a second factor"];

const LAYOUTS = {
  "values before their labels": [
    ["Field", "Value"],
    ...PAIRS,
    ["Gap", `${MFA} (High)`],
    ["Gap", `${BACKUPS} (Low)`],
    ["Recommendation", ADVICE],
  ].map((pair) => pair.toReversed()),
  "a row of units and a row of totals": [
    [...LABELS, "Gap", "Severity", "Recommendation"],
    ["", "", "($M)", "(%)"],
    [ID, CLIENT, "1.2", "23", "72/100", MFA, "High", ADVICE],
    [ID, CLIENT, "1.2", "23", "72/100", BACKUPS, "Low"],
    ["Total", "", "2.4", "46", "144"],
  ],
  "sections below key and value rows": [
    ["Field", "Value"],
    ...PAIRS,
    [],
    ["Security gaps"],
    ["Description", "Severity"],
    [MFA, "High"],
    [BACKUPS, "Low"],
    [],
    ["Recommendations"],
    [ADVICE],
    [],
    ["Cost by part"],
    ["Forensics", "$90,000"],
  ],
  "lists above the figures": [["Gaps"], [MFA, "High"], [BACKUPS, "Low"], ["Recommendations"], [ADVICE], ...PAIRS],
  "a row for each entry": [
    ...PAIRS,
    ["Gap 1", MFA, "High"],
    ["Gap 2", BACKUPS, "Low"],
    ["Recommendation 1", ADVICE],
    ["Prepared by", "The IT provider"],
  ],
  "a list that goes on below its label": [
    ...PAIRS,
    ["Gaps", MFA, "High"],
    ["", BACKUPS, "Low"],
    ["Recommendations", ADVICE],
  ],
  "a section column": [
    ["Section", "Field", "Value"],
    ...PAIRS.map((pair) => ["Summary", ...pair]),
    ["Gaps", "Gap 1", `${MFA} (High)`],
    ["Gaps", "Gap 2", `${BACKUPS} (Low)`],
    ["Recommendations", "1", ADVICE],
  ],
  "a header and one row": [
    [...LABELS, "Gaps", "Recommendations"],
    [...VALUES, `${MFA} (High); ${BACKUPS} (Low)`, ADVICE],
  ],
  "the figures repeated beside each gap": [
    [...LABELS, "Gap", "Severity", "Recommendation"],
    [...VALUES, MFA, "High", ADVICE],
    [...VALUES, BACKUPS, "Low", ""],
  ],
  "figures above their labels, and a score for each gap": [
    ["Report ID", ID, "Client", CLIENT],
    [],
    VALUES.slice(2),
    LABELS.slice(2),
    [],
    ["Gap", "Severity", "Risk score", "Recommendation"],
    [MFA, "High", "9", ADVICE],
    [BACKUPS, "Low", "3"],
  ],
};

const FORMATS = { csv: csvOf, xlsx: (rows) => makeWorkbook({ Report: rows }) };

for (const [format, make] of Object.entries(FORMATS)) {
  test.each(Object.entries(LAYOUTS))(`a .${format} file is read with %s`, async (_, rows) => {
    const reading = await readingOf(`report.${format}`, make(rows));
    expect(reading).toMatchObject({ ...FIGURES, external_id: ID, client_name: CLIENT, warnings: [] });
    expect(listed(reading.gaps)).toEqual([`high: ${MFA}`, `low: ${BACKUPS}`]);
    expect(listed(reading.recommendations)).toEqual([`unrated: ${ADVICE}`]);
  });
}

test("a workbook's sheets name its lists, and its formats give the units", async () => {
  const workbook = makeWorkbook({
    Summary: [
      ["Breach cost", { t: "n", v: 1_200_000, z: '#,##0 "€"' }],
      ["Probability", { t: "n", v: 0.23, z: "0%" }],
    ],
    Gaps: [
      ["Title", "Description", "Priority", "Status"],
      [MFA, "Email takes a password alone.", "H", "Open"],
      [BACKUPS, "", "M", "Fixed"],
    ],
    Recommendations: [[ADVICE]],
  });
  const reading = await readingOf("report.xlsx", workbook);
  expect(reading).toMatchObject({ breach_cost: 1_200_000, currency: "EUR", probability: 0.23 });
  expect(reading.gaps).toEqual([
    { text: `${MFA}\nEmail takes a password alone.`, risk_level: "high", place: { sheet: "Gaps", row: 2 } },
  ]);
  expect(listed(reading.recommendations)).toEqual([`unrated: ${ADVICE}`]);
  expect(reading.warnings).toContain("Left out: 1 gap that the file marks as done.");
});

test("a name wrapped in its cell is one name", async () => {
  const reading = await readRows(LABELS, VALUES.with(1, "Larkfield\nFamily Clinic"));
  expect(reading.client_name).toBe(CLIENT);
});

test("a count of gaps and the word None are not entries", async () => {
  const reading = await readRows(...PAIRS, ["Gaps found", "4"], ["Recommendations", "None"]);
  expect(reading).toMatchObject({ gaps: [], recommendations: [] });
});

test("entries past the limit are counted in a warning", async () => {
  const gaps = Array.from({ length: LIMITS.reportEntries + 5 }, (_, index) => [`Server ${index} is unpatched`, "High"]);
  const reading = await readRows(["Gap", "Severity"], ...gaps);
  expect(reading.gaps).toHaveLength(LIMITS.reportEntries);
  expect(reading.warnings).toContain("The file lists 205 gaps. Only the first 200 were read.");
});

test("a risk register's scores are not a report's", async () => {
  const header = ["Risk statement", "Asset", "Likelihood (1-5)", "Impact (1-5)", "Risk score"];
  const rows = [
    [MFA, "Email", 3, 5, 15],
    [BACKUPS, "Records", 4, 4, 16],
  ];
  await expect(readRows(header, ...rows)).rejects.toThrow("Check that it is a ThreatCaptain report.");
});

test("an export of several reports is refused", async () => {
  const other = ["TC-2042", "Another Clinic", "$300k", "9%", "40/100"];
  await expect(readRows(LABELS, VALUES, other)).rejects.toThrow("This file holds 2 reports.");
});
