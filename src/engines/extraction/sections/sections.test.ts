import { expect, test } from "vitest";
import { penetrationTest } from "../../../../examples/source/penetration-test.js";
import { findingsIn, listed, makeDocx, makePdf } from "../../reading/testing/files.ts";

const WEAKNESSES = [
  [
    "Door codes are shared",
    "High",
    "Everyone in the building uses one code for the server room door.",
    "Issue a personal badge to each employee.",
  ],
  [
    "Backups stay in the office",
    "Medium",
    "The only backup drive sits on a shelf next to the server it protects.",
    "Keep a second copy in another place.",
  ],
  [
    "Printer shows its job history",
    "Low",
    "The printer's web page lists the names of documents to any visitor.",
    "Set a password on the printer.",
  ],
];
const EXPECTED = WEAKNESSES.map(([title, level, description, mitigation]) => ({
  title,
  risk_level: level.toLowerCase(),
  description,
  mitigation,
}));

const chapter = (text) => ({ text, fontSize: 18, bold: true, margin: [0, 20, 0, 6] });
const heading = (text) => ({ text, fontSize: 13, bold: true, margin: [0, 14, 0, 4] });
const label = (text) => ({ text, bold: true, margin: [0, 6, 0, 2] });
const prose = (text) => ({ text, margin: [0, 0, 0, 8] });
const labelled = (description, advice) => [
  label("Description"),
  prose(description),
  label("Recommendation"),
  prose(advice),
];
const legend = () => [
  chapter("Appendix: how we rate"),
  {
    table: {
      body: [
        ["High", "These can be exploited at once."],
        ["Medium", "These take some effort to exploit."],
        ["Low", "These do little harm alone."],
      ],
    },
  },
];

const LAYOUTS = {
  "in brackets after the title": ([title, level, ...text], index) => [
    heading(`4.${index + 1} ${title} (${level})`),
    ...labelled(...text),
  ],
  "in a badge before the title": ([title, level, ...text], index) => [
    heading(`4.${index + 1} ${level} ${title}`),
    ...labelled(...text),
  ],
  "in a badge above the title": ([title, level, ...text]) => [
    { text: level.toUpperCase(), color: "red", margin: [0, 20, 0, 0] },
    heading(title),
    ...labelled(...text),
  ],
  "in the reference": ([title, level, ...text]) => [heading(`${level[0]}1: ${title}`), ...labelled(...text)],
  "only in the heading of a group": ([title, level, ...text]) => [
    chapter(`${level}-risk findings`),
    heading(title),
    ...labelled(...text),
  ],
  "in a card below": ([title, level, description, advice]) => [
    heading(title),
    {
      table: {
        widths: [100, "*"],
        body: [
          ["Likelihood", "High"],
          ["Risk", level],
          ["Observation", description],
          ["Remediation", advice],
        ],
      },
    },
  ],
  "under a row of labels": ([title, level, ...text]) => [
    heading(title),
    {
      table: {
        widths: [90, 90],
        body: [
          ["Difficulty", "Severity"],
          ["Low", level],
        ],
      },
    },
    ...labelled(...text),
  ],
  "after everything else": ([title, level, ...text]) => [
    heading(title),
    ...labelled(...text),
    label("Risk Factor"),
    prose(level),
  ],
};

test.each(Object.entries(LAYOUTS))("a PDF report with the rating %s", async (_, layout) => {
  const content = [
    chapter("Introduction"),
    prose("We visited the office for two days in March and looked at how it is secured."),
    chapter("Results"),
    ...WEAKNESSES.flatMap(layout),
    ...legend(),
  ];
  expect(await findingsIn("a.pdf", makePdf(content))).toMatchObject(EXPECTED);
});

test("a finding stated in the summary and in detail is one finding, placed at its detail", async () => {
  const findings = await findingsIn("a.pdf", penetrationTest());

  expect(findings).toHaveLength(7);
  expect(findings[0]).toMatchObject({
    title: "Remote access accepts a password alone",
    reference: "LFC-01",
    rating: "Critical",
    hosts: ["vpn.larkfield.example"],
    description: expect.stringMatching(/^The VPN that staff .* raised an alert\.\n\nImpact: Anyone .* server\.$/),
    mitigation: expect.stringMatching(/^Require multi-factor .* ten failed attempts\.$/),
    evidence: { page: 3, quote: "LFC-01: Remote access accepts a password alone" },
  });
});

test("a title that begins like a chapter's is still a finding", async () => {
  const weaknesses = [["Vulnerabilities in outdated software", ...WEAKNESSES[0].slice(1)], ...WEAKNESSES.slice(1)];
  const findings = await findingsIn("a.pdf", makePdf(weaknesses.flatMap(LAYOUTS["in a card below"])));
  expect(findings[0].title).toBe("Vulnerabilities in outdated software");
});

test.each([{ heading: "Heading2" }, { bold: true }, {}])("a Word report whose headings are %o", async (style) => {
  const blocks = WEAKNESSES.flatMap(([title, level, description, advice], index) => [
    { text: `Finding ${index + 1}: ${title}`, ...style },
    `Severity: ${level}`,
    description,
    `Recommendation: ${advice}`,
  ]);
  expect(await findingsIn("a.docx", makeDocx(blocks))).toMatchObject(EXPECTED);
});

test("a text file of labelled records", async () => {
  const records = WEAKNESSES.map(
    ([title, level, description, advice]) =>
      `Risk: ${title}\nRating: ${level}\nDetails: ${description}\nMitigation: ${advice}\n`,
  );
  expect(await findingsIn("a.txt", records.join("\n"))).toMatchObject(EXPECTED);
});

test("advice is found without a label", async () => {
  const content = WEAKNESSES.flatMap(([title, level, description]) => [
    heading(`${title} (${level})`),
    prose(description),
    prose("We recommend fixing this before the summer."),
  ]);
  expect((await findingsIn("a.pdf", makePdf(content)))[0]).toMatchObject({
    description: WEAKNESSES[0][2],
    mitigation: "We recommend fixing this before the summer.",
  });
});

test("an audit that rates nothing is read by the wording of its headings", async () => {
  const titles = ["Inventory Is Incomplete", "Logs Are Not Reviewed", "Training Needs Improvement"];
  const text =
    "We found that practice differs from the written procedure in each of the four departments that we visited in the spring.";
  const blocks = ["Purpose of This Work", ...titles].flatMap((title) => [{ text: title, heading: "Heading2" }, text]);
  expect(await findingsIn("a.docx", makeDocx(blocks))).toMatchObject(titles.map((title) => ({ title, rating: null })));
});

test("a slide's list of weaknesses is read, and its list of strengths is not", async () => {
  const slides =
    "Strengths\n- Laptops are encrypted\n- Staff are trained\n- Doors are locked\n\nWeaknesses\n- No access reviews\n- Logs are not monitored\n- Outdated firewall\n";
  expect(listed(await findingsIn("a.txt", slides))).toEqual([
    "medium: No access reviews",
    "medium: Logs are not monitored",
    "medium: Outdated firewall",
  ]);
});

test("a response plan with a table of severities reports nothing", async () => {
  const levels = [
    ["Severity", "Description", "Action"],
    ["High", "Patient care is affected", "Call the owner"],
    ["Medium", "One team cannot work", "Call the provider"],
    ["Low", "One computer is affected", "Open a ticket"],
  ];
  expect(
    await findingsIn("a.docx", makeDocx([{ text: "Classifying an incident", heading: "Heading1" }, levels])),
  ).toEqual([]);
});
