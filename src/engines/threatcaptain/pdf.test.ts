import { expect, test } from "vitest";
import { makePdf } from "../reading/testing/files.ts";
import { FIGURES, listed, readingOf } from "./testing/reports.ts";

const read = (...content) => readingOf("report.pdf", makePdf(content));
const heading = (text, fontSize = 14) => ({ text, bold: true, fontSize, margin: [0, 14, 0, 6] });
const table = (body, options = {}) => ({
  table: { body: structuredClone(body), widths: body[0].map(() => "*") },
  ...options,
});

const STATS = [
  ["Annual revenue", "$9.5M"],
  ["Estimated breach cost", "$1.2M"],
  ["Breach probability", "23%"],
  ["Risk score", "72/100"],
];
const card = ([label, value]) => [
  { text: label.toUpperCase(), fontSize: 8 },
  { text: value, fontSize: 22, bold: true },
];
const cardUpsideDown = (stat) => card(stat).reverse();
const spaced = (stack) => ({ stack, margin: [0, 0, 0, 18] });

test.each([
  ["after a colon", STATS.map((stat) => stat.join(": "))],
  ["on one line", [{ text: STATS.map((stat) => stat.join(": ")).join(" | "), fontSize: 8 }]],
  [
    "in bold, with no colon",
    STATS.map(([label, value]) => ({ text: [{ text: `${label} `, bold: true }, value], marginBottom: 8 })),
  ],
  ["in a table of two columns", [table(STATS)]],
  ["to the left of their labels", [table(STATS.map((stat) => stat.toReversed()))]],
  ["under a header row", [table([STATS.map(([label]) => label), STATS.map(([, value]) => value)])]],
  ["on cards, below their labels", [{ columns: STATS.map(card), columnGap: 10 }]],
  ["on cards, above their labels", [{ columns: STATS.map(cardUpsideDown), columnGap: 10 }]],
  ["on centred, boxed cards", [table([STATS.map(cardUpsideDown)], { alignment: "center" })]],
  ["on two rows of cards", [table([STATS.slice(0, 2).map(card), STATS.slice(2).map(card)])]],
  ["on stacked cards, below their labels", STATS.map(card).map(spaced)],
  ["on stacked cards, above their labels", [...STATS.slice(1), STATS[0]].reverse().map(cardUpsideDown).map(spaced)],
  ["on stacked cards, with another sum below", [STATS[1], STATS[0], ...STATS.slice(2)].map(cardUpsideDown).map(spaced)],
])("figures are read %s", async (_, content) => {
  const reading = await read(heading("Breach impact report", 20), ...content);
  expect(reading).toMatchObject(FIGURES);
  expect(reading.quotes.breach_cost).toMatch(/breach cost: \$1\.2M” \(page 1\)/i);
  expect(reading.warnings).toEqual(["No gaps were found.", "No recommendations were found."]);
});

test("figures in sentences are read with a warning, and a published average is not", async () => {
  const reading = await read(
    "The average cost of a data breach is $4.88M. The estimated cost of a breach for your firm is $1.2 million. " +
      "You face a 23% chance of a breach in the next year, and have a risk score of 72 out of 100.",
  );
  expect(reading).toMatchObject(FIGURES);
  expect(reading.warnings.join("\n")).toMatch(/read from a sentence.*\n.*\$4\.88M.*other firms/);
});

test("a whole report gives its ID, its client, and its lists with their pages", async () => {
  const reading = await read(
    heading("ThreatCaptain report", 20),
    "Prepared for Larkfield Family Clinic",
    { text: "Report ID: TC-2041", marginBottom: 12 },
    { columns: STATS.map(card), columnGap: 10 },
    heading("2. Security gaps"),
    "We found these during the assessment.",
    {
      ul: [
        "No multi-factor authentication on email (Critical)",
        "Backups are never tested",
        "Low: Old guest Wi-Fi password",
      ],
    },
    { ...heading("3. Recommendations"), pageBreak: "before" },
    { ol: ["Turn on a second factor for email.", "Restore a backup each quarter."] },
    heading("4. Method"),
    { ul: ["Figures come from claims data."] },
  );
  expect(reading).toMatchObject({
    ...FIGURES,
    external_id: "TC-2041",
    client_name: "Larkfield Family Clinic",
    warnings: [],
  });
  expect(listed(reading.gaps)).toEqual([
    "critical: No multi-factor authentication on email",
    "unrated: Backups are never tested",
    "low: Old guest Wi-Fi password",
  ]);
  expect(reading.recommendations).toEqual([
    { text: "Turn on a second factor for email.", risk_level: null, place: { page: 2 } },
    { text: "Restore a backup each quarter.", risk_level: null, place: { page: 2 } },
  ]);
});

const BOTH = ["high: No second factor", "low: Backups are never tested"];

test.each([
  [
    "a table",
    [
      table([
        ["Issue", "Severity"],
        ["No second factor", "High"],
        ["Backups are never tested", "Low"],
      ]),
    ],
    BOTH,
  ],
  [
    "a table with no header",
    [
      table([
        ["HIGH", "No second factor"],
        ["LOW", "Backups are never tested"],
      ]),
    ],
    BOTH,
  ],
  ["drawn bullets with badges", [{ ul: ["[High] No second factor", "[Low] Backups are never tested"] }], BOTH],
  ["typed bullets", ["• No second factor – High", "• Low: Backups are never tested"], BOTH],
  [
    "groups by level",
    [
      heading("High priority", 11),
      { ul: ["No second factor"] },
      heading("Low priority", 11),
      { ul: ["Backups are never tested"] },
    ],
    BOTH,
  ],
  [
    "small headings",
    [
      heading("No second factor", 11),
      "Severity: High",
      { text: "Email takes a password alone.", marginTop: 8 },
      heading("No backups", 11),
    ],
    ["high: No second factor\nEmail takes a password alone.", "unrated: No backups"],
  ],
])("gaps are read from %s", async (_, content, gaps) => {
  const reading = await read(
    heading("Identified gaps"),
    ...content,
    heading("About this report"),
    "It is an estimate.",
  );
  expect(listed(reading.gaps)).toEqual(gaps);
});

test("an ID is read apart from the date below it", async () => {
  const reading = await read("Report #TC-88213\nDate: March 3, 2026", heading("Breach cost: $1.2M"));
  expect(reading.external_id).toBe("TC-88213");
});

test("two lists side by side stay apart", async () => {
  const list = (name, items) => [heading(name), { ul: items.map((text) => ({ text, marginBottom: 6 })) }];
  const reading = await read({
    columns: [list("Gaps", ["No backups", "No training"]), list("Recommendations", ["Back up daily"])],
  });
  expect(listed(reading.gaps)).toEqual(["unrated: No backups", "unrated: No training"]);
  expect(listed(reading.recommendations)).toEqual(["unrated: Back up daily"]);
});
