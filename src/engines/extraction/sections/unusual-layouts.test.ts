import { expect, test } from "vitest";
import { findingsIn, listed, makeDocx, makePdf } from "../../reading/testing/files.ts";

const WEAKNESSES = [
  ["No second factor on e-mail", "High", "Any stolen password opens a mailbox from anywhere in the world."],
  ["Backups are not tested", "Medium", "Nobody could remember the last time that a file was restored."],
  ["Outdated printer firmware", "Low", "Both printers run the software that they were delivered with."],
];
const ADVICE = "Put this right before the end of the quarter.";
const RATED = WEAKNESSES.map(([title, level]) => `${level.toLowerCase()}: ${title}`);
const UNRATED = WEAKNESSES.map(([title]) => `medium: ${title}`);

const heading = (text, more = {}) => ({ text, fontSize: 13, bold: true, margin: [0, 14, 0, 4], ...more });
const prose = (text) => ({ text, margin: [0, 0, 0, 8] });

test.each([
  [
    "a bold heading that runs into its paragraph",
    ([title, level, text]) =>
      prose([{ text: `${title} (${level}). `, bold: true }, `${text} We recommend a fix soon.`]),
    RATED,
  ],
  [
    "a code on a line of its own above the title",
    ([title, level, text], index) => [
      { text: `SEC-0${index + 1}`, color: "grey", margin: [0, 18, 0, 0] },
      heading(title),
      [`Severity: ${level}`, text, `Recommendation: ${ADVICE}`].map(prose),
    ],
    RATED,
  ],
  [
    "a level at the end of the title",
    ([title, level, text]) => [heading(`${title} ${level}`), [text, `Recommendation: ${ADVICE}`].map(prose)],
    RATED,
  ],
  [
    "a CVSS score alone",
    ([title, , text], index) => [
      heading(title),
      [`CVSS: ${[7.5, 5.3, 2.1][index]}`, text, `Fix: ${ADVICE}`].map(prose),
    ],
    RATED,
  ],
  [
    "each finding at the top of its own page",
    ([title, level, text], index) => [
      heading(`Finding ${index + 1}: ${title}`, { pageBreak: index ? "before" : undefined }),
      [`Risk: ${level}`, text, `Recommendation: ${ADVICE}`].map(prose),
    ],
    RATED,
  ],
  [
    "advice and no rating",
    ([title, , text]) => [heading(title), [text, `Recommendation: ${ADVICE}`].map(prose)],
    UNRATED,
  ],
])("a report with %s", async (_, layout, expected) => {
  const findings = await findingsIn("a.pdf", makePdf(WEAKNESSES.map(layout)));
  expect(listed(findings)).toEqual(expected);
  expect(findings.map(({ description }) => description)).toEqual(
    WEAKNESSES.map(([, , text]) => expect.stringContaining(text)),
  );
});

test("a Word report in which each finding is a table", async () => {
  const cards = WEAKNESSES.flatMap(([title, level, text]) => [
    [
      ["Finding", title],
      ["Rating", level],
      ["Detail", text],
      ["Recommendation", ADVICE],
    ],
    "",
  ]);
  expect(listed(await findingsIn("a.docx", makeDocx(cards)))).toEqual(RATED);
});

test("a finding that a retest closed says so", async () => {
  const statuses = ["Fixed", "Not fixed", "Partially resolved"];
  const blocks = WEAKNESSES.flatMap(([text, level, description], index) => [
    { text, heading: "Heading2" },
    `Severity: ${level}`,
    `Status: ${statuses[index]}`,
    description,
  ]);
  expect((await findingsIn("a.docx", makeDocx(blocks))).map(({ fixed }) => fixed)).toEqual([true, false, false]);
});

test("a guide whose sections give advice reports nothing", async () => {
  const blocks = ["Welcome aboard", "Booking a room", "Claiming expenses", "Taking leave"].flatMap((text) => [
    { text, heading: "Heading2" },
    "Ask the office manager, who will show you the form. We recommend doing so a week ahead.",
  ]);
  expect(await findingsIn("a.docx", makeDocx(blocks))).toEqual([]);
});

test("a version number that opens a line does not open a paragraph", async () => {
  const advice = [
    "Require a secret on the connector, or upgrade the web server to release 7.0.100, 8.5.51,",
    "9.0.31 or later.",
  ];
  const report = WEAKNESSES.map(([title, level, text]) => [
    heading(title),
    [`Severity: ${level}`, text, `Solution: ${advice.join("\n")}`].map(prose),
  ]);
  expect((await findingsIn("a.pdf", makePdf(report)))[0].mitigation).toBe(advice.join(" "));
});

test.each(["Overall Summary", "4.2 OTHER FINDINGS DETAILS"])(
  "a small heading such as “%s” ends the advice or the hosts above it",
  async (next) => {
    const hosts = "10.0.0.1 10.0.0.2, The portal, available at /login";
    for (const order of ["slice", "toReversed"]) {
      const report = WEAKNESSES.map(([title, level, text]) => [
        heading(title),
        [`Severity: ${level}`, text, ...[`Affected hosts: ${hosts}`, `Recommendation: ${ADVICE}`][order]()].map(prose),
      ]);
      const closing = [heading(next, { fontSize: 12 }), prose("The firm is in better shape than it was a year ago.")];
      expect((await findingsIn("a.pdf", makePdf([report, closing]))).at(-1)).toMatchObject({
        mitigation: ADVICE,
        hosts: ["10.0.0.1", "10.0.0.2", "The portal, available at /login"],
      });
    }
  },
);

test("a summary's shorter name for a host is not a second host", async () => {
  const summary = [["Finding", "Severity", "Asset"], ...WEAKNESSES.map(([title, level]) => [title, level, "Server"])];
  const details = WEAKNESSES.flatMap(([text, level, description], index) => [
    { text, heading: "Heading2" },
    `Severity: ${level}`,
    description,
    `Asset: ${index ? "Printer" : "Mail server"}`,
  ]);
  const [first, second] = await findingsIn("a.docx", makeDocx([summary, ...details]));
  expect([first.hosts, second.hosts]).toEqual([["Mail server"], ["Printer", "Server"]]);
});

test("the header of a table within a finding is not a list of hosts", async () => {
  const versions = [
    ["Component", "Version in Use", "Version Available", "Installed By"],
    ["monit", "5.16", "5.25", "apt"],
  ];
  const report = WEAKNESSES.flatMap(([text, level, description]) => [
    { text, heading: "Heading2" },
    ...[`Severity: ${level}`, "Asset: Gateway", `Description: ${description}`, versions, `Recommendation: ${ADVICE}`],
  ]);
  const findings = await findingsIn("a.docx", makeDocx(report));
  expect(findings.map(({ hosts }) => hosts)).toEqual(WEAKNESSES.map(() => ["Gateway"]));
});
