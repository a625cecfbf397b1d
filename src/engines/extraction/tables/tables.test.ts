import { expect, test } from "vitest";
import { findingsIn, listed, makePdf, makeWorkbook } from "../../reading/testing/files.ts";

const inCsv = (...lines) => findingsIn("a.csv", lines.join("\n"));

test("a column named Risk may hold the title, the rating or the consequence", async () => {
  expect(listed(await inCsv("Risk,Level,Owner", "No backups,High,IT"))).toEqual(["high: No backups"]);
  expect(listed(await inCsv("Name,Risk,Host", "No backups,High,files01"))).toEqual(["high: No backups"]);
  expect(await inCsv("Observation,Risk,Severity", "No backups,Records could be lost,High")).toMatchObject([
    { title: "No backups", description: "Records could be lost" },
  ]);
});

test("the level is the inherent rating, with the residual one and the controls kept beside it", async () => {
  const findings = await inCsv(
    "ID,Risk,Impact,Residual Risk,Priority,Inherent Risk,Existing Controls,Status",
    "R1,Invoice fraud,Medium,Low,Low,Very High,Two signatures,Closed",
  );
  expect(findings).toMatchObject([
    {
      reference: "R1",
      risk_level: "critical",
      rating: "Very High",
      residual_rating: "Low",
      existing_controls: "Two signatures",
      mitigation_origin: "suggested",
      fixed: true,
    },
  ]);
});

test("likelihood × impact follows the file's own bands", async () => {
  const Risks = [
    ["Risk", "Likelihood", "Impact"],
    ["Invoice fraud", 3, 5],
    ["Lost laptop", 2, 2],
  ];
  const Key = [
    ["Low", "1-3"],
    ["Medium", "4-9"],
    ["High", "10-14"],
    ["Critical", "15-25"],
  ];

  expect(listed(await findingsIn("a.xlsx", makeWorkbook({ Risks })))).toEqual([
    "high: Invoice fraud",
    "low: Lost laptop",
  ]);
  expect(listed(await findingsIn("a.xlsx", makeWorkbook({ Risks, Key })))).toEqual([
    "critical: Invoice fraud",
    "medium: Lost laptop",
  ]);
});

test("likelihood × impact follows the file's own grid", async () => {
  const Risks = [
    ["Risk", "Likelihood", "Impact"],
    ["Flooded server room", "Low", "High"],
  ];
  const Grid = [
    ["", "Low", "Medium", "High"],
    ["Low", "Low", "Low", "High"],
    ["Medium", "Low", "Medium", "High"],
    ["High", "Medium", "High", "Critical"],
  ];
  expect(listed(await findingsIn("a.xlsx", makeWorkbook({ Risks, Grid })))).toEqual(["high: Flooded server room"]);
});

test.each(["Total,,7,9", ",Total,7,9"])("a row of totals (%s) changes no level", async (totals) => {
  const findings = await inCsv("ID,Risk,Likelihood,Impact", "R1,Invoice fraud,4,5", "R2,Lost laptop,3,4", totals);
  expect(listed(findings)).toEqual(["critical: Invoice fraud", "high: Lost laptop"]);
});

test("a title that begins with Total or Example is a finding, and a template's example row is not", async () => {
  const findings = await inCsv(
    "Risk,Severity",
    "Example: a flood,Low",
    "Total loss of backups,High",
    "example.com allows zone transfer,Low",
    "Total risks,2",
  );
  expect(listed(findings)).toEqual(["high: Total loss of backups", "low: example.com allows zone transfer"]);
});

test("a finding with no rating is medium and unrated", async () => {
  expect(await inCsv("Weakness,Remediation plan", "Old antivirus,Update it weekly")).toMatchObject([
    { risk_level: "medium", rating: null, mitigation_origin: "document" },
  ]);
});

test("a scanner's rows merge across hosts, and passed checks are not findings", async () => {
  const findings = await inCsv(
    "Check title,Severity,Result,Host,Solution",
    "Disk is not encrypted,Medium,FAIL,desk01,Encrypt the disk",
    "Firewall is off,Critical,PASS,desk01,Turn it on",
    "Disk is not encrypted,High,FAIL,desk02,Encrypt the disk",
    "Clock is known,None,FAIL,desk02,n/a",
  );
  expect(findings).toMatchObject([
    { title: "Disk is not encrypted", risk_level: "high", hosts: ["desk01", "desk02"], evidence: { row: 2 } },
    { title: "Clock is known", risk_level: "info", mitigation: "" },
  ]);
});

test("a list of advisories is titled by advisory and component", async () => {
  const findings = await inCsv(
    "Package,Vulnerability ID,Description,CVSS",
    "libexample,CVE-2024-0001,A crafted file crashes it.,9.8",
  );
  expect(listed(findings)).toEqual(["critical: CVE-2024-0001 in libexample"]);
});

test("a questionnaire reports what is answered No or Partial, and a blank one nothing", async () => {
  const questions = [
    "Do you test backups?",
    "Is MFA enforced?",
    "Are laptops encrypted?",
    "Have you suffered a data breach?",
  ];
  const answered = (answers) =>
    inCsv(
      "2 = Partially",
      "Question,Answer",
      ...questions.map((question, index) => `${question},${answers[index] ?? ""}`),
    );

  expect(await answered(["No", "2", "Yes", "No"])).toMatchObject([
    { title: questions[0] },
    { title: questions[1], description: "Answered “Partially”." },
  ]);
  expect(await answered([])).toEqual([]);
});

test("a checklist's gap column names the finding", async () => {
  const findings = await inCsv("Requirement,Status,Gap", "Access control,⚠️,MFA covers only email", "Backups,✅,None");
  expect(listed(findings)).toEqual(["medium: MFA covers only email"]);
});

test("repeated headers, subtotals and a legend are not findings", async () => {
  const header = "Finding,Severity,Recommendation";
  const findings = await inCsv(
    header,
    "No backups,High,Make some",
    "Subtotal,1,",
    header,
    "No visitor log,Low,Start one",
    "",
    "Severity,Description",
    "High,Fix within a week",
    "Low,Fix within a year",
  );
  expect(listed(findings)).toEqual(["high: No backups", "low: No visitor log"]);
});

test.each(["noBorders", "lightHorizontalLines", undefined])(
  "a PDF table with wrapped cells runs over pages (layout %s)",
  async (layout) => {
    const rows = Array.from({ length: 48 }, (_, index) => [
      `R-${index + 10}`,
      `Door ${index} of the server room is left unlocked at night`,
      "High",
      "Fit a lock that closes by itself, and check it on each evening round",
    ]);
    const table = {
      headerRows: 1,
      dontBreakRows: true,
      widths: [36, 130, 50, 150],
      body: [["ID", "Risk", "Rating", "Mitigation"], ...structuredClone(rows)],
    };

    const findings = await findingsIn("a.pdf", makePdf([{ layout, table }]));

    expect(findings.map(({ reference, title, rating, mitigation }) => [reference, title, rating, mitigation])).toEqual(
      rows,
    );
    expect(findings.at(-1).evidence.page).toBeGreaterThan(1);
  },
);

test("a scanner's text is unwrapped and not labelled twice, and a list keeps its lines", async () => {
  const wrapped =
    "The service accepts connections that use an old protocol with\nknown flaws. It has been withdrawn by the authors of every\nLinux system.";
  const list = "Switch the old protocol off on every server that faces the internet\nTest the clients\n- then the rest";
  expect(
    await inCsv("Name,Risk,Synopsis,Description,Solution", `Old protocol,High,It is old.,"${wrapped}","${list}"`),
  ).toMatchObject([{ description: `It is old.\n\n${wrapped.replaceAll("\n", " ")}`, mitigation: list }]);
});

test.each([
  ["Backups are not tested.", "Backups are not tested"],
  ["Records are held outside the U.S.", "Records are held outside the U.S."],
  ["CVE-2024-0001", "CVE-2024-0001: Code execution in Viewer 2.1"],
])("“%s” is titled “%s”", async (written, title) => {
  const row = `${written},High,Code execution in Viewer 2.1. It needs no account.`;
  expect(await inCsv("Title,Severity,Description", row)).toMatchObject([{ title, evidence: { quote: written } }]);
});
