import { expect, test } from "vitest";
import { read } from "../../reading/testing/files.ts";
import { figures, heading, paragraph } from "../blocks.ts";
import { partsOf } from "../testing/open.ts";
import { everyBlock, FRONT, filler, LOGO, numberedRows, render, reportOf } from "../testing/specimen.ts";

const partsIn = async (report) => partsOf(await render(report, "docx"));
const all = (xml, pattern) => [...xml.matchAll(pattern)].map(([, found]) => found);

test("a reader of Word files finds the headings by level, and the tables", async () => {
  const { blocks } = await read("report.docx", render(reportOf(everyBlock("one")), "docx"));

  expect(blocks.filter(({ heading }) => heading).map(({ heading, text }) => [heading, text])).toEqual(
    expect.arrayContaining([
      [1, "First one"],
      [2, "Second one"],
      [3, "Third one"],
    ]),
  );
  expect(blocks.flatMap(({ rows }) => rows ?? []).map(({ cells }) => cells.map(({ text }) => text))).toContainEqual([
    "Row 2.",
    "High",
    "Cell one",
    "$2,234",
  ]);
});

test("every paragraph has a style that the file defines once, and headings keep with their text", async () => {
  const { "word/document.xml": body, "word/styles.xml": styles } = await partsIn(reportOf(everyBlock("one")));
  const defined = all(styles, /w:styleId="(\w+)"/g);

  expect(new Set(defined).size).toBe(defined.length);
  expect(defined).toEqual(expect.arrayContaining(all(body, /<w:pStyle w:val="(\w+)"/g)));
  expect(body).toContain('<w:pStyle w:val="Title"/>');
  for (const level of [1, 2, 3])
    expect(styles.split(`w:styleId="Heading${level}"`)[1].split("</w:style>")[0]).toContain("<w:keepNext/>");
});

test("each numbered list starts again from 1", async () => {
  const { "word/document.xml": body, "word/numbering.xml": numbering } = await partsIn(reportOf(everyBlock("one")));
  const lists = all(body, /"ListNumber".*?<w:numId w:val="(\d+)"/g);

  expect(lists).toEqual([lists[0], lists[0], lists[2], lists[2]]);
  expect(lists[0]).not.toBe(lists[2]);
  expect(numbering.split(`<w:num w:numId="${lists[2]}"`)[1].split("</w:num>")[0]).toContain(
    '<w:startOverride w:val="1"/>',
  );
});

test("a table's header repeats, and only a row that might not fit on a page may be split", async () => {
  const { "word/document.xml": body } = await partsIn(
    reportOf(
      numberedRows(2, (row) => filler(row === 1 ? 1 : 90)),
      {},
      "sheet",
    ),
  );
  const rows = body.split("<w:tr>").slice(1);

  expect(rows.map((row) => row.includes("<w:tblHeader/>"))).toEqual([true, false, false]);
  expect(rows.map((row) => row.includes("<w:cantSplit/>"))).toEqual([true, true, false]);
});

test("each header and footer has the marking, and pages are numbered by fields", async () => {
  const running = Object.entries(await partsIn(reportOf([paragraph("Body")]))).filter(([path]) =>
    /^word\/(header|footer)/.test(path),
  );

  expect(running).toHaveLength(4);
  for (const [, xml] of running) expect(xml).toContain(FRONT.marking.name);
  expect(running.flatMap(([, xml]) => all(xml, /<w:instrText[^>]*>(\w+)/g))).toEqual(["PAGE", "NUMPAGES"]);
});

test("a running head leaves out a subtitle that would push the marking onto a second line", async () => {
  const headOf = async (subtitle) =>
    Object.entries(await partsIn(reportOf([paragraph("Body")], { title: "Financial impact report", subtitle })))
      .flatMap(([path, xml]) => (path.startsWith("word/header") ? all(xml, /<w:t[ >][^<]*?(Financial[^<]*)/g) : []))
      .join();

  expect(await headOf("Costs")).toBe("Financial impact report · Costs");
  expect(await headOf("What cyber incidents could cost, and what would lower it")).toBe("Financial impact report");
});

test("four large sums are set smaller, so that none breaks across lines", async () => {
  const sizesOf = async (value) => {
    const parts = await partsIn(reportOf([figures(...Array(4).fill([value, "A year"]))]));
    return all(parts["word/document.xml"], /w:val="Figure".*?(<w:sz w:val="\d+"|<w:t[ >])/g);
  };

  expect(await sizesOf("7%")).toEqual(Array(4).fill("<w:t "));
  expect(await sizesOf("$190,000")).toEqual(Array(4).fill('<w:sz w:val="38"'));
});

test("the contents are a filled-in field whose links all lead somewhere, with no prompt to update it", async () => {
  const parts = await partsIn(
    reportOf([1, 2, 3, 4].map((part) => [heading(1, `Part ${part}`), paragraph(filler(60))])),
  );
  const body = parts["word/document.xml"];

  expect(all(body, /w:fldCharType="(\w+)"/g)).toEqual(["begin", "separate", "end"]);
  expect(all(body, /w:anchor="(\w+)"/g)).toEqual(all(body, /<w:bookmarkStart w:name="(\w+)"/g));
  expect(new Set(all(body, /<w:bookmarkEnd w:id="(\d+)"/g)).size).toBe(4);
  expect(body + parts["word/settings.xml"]).not.toMatch(/w:dirty|updateFields/);
});

test("the logo and the loss curve are described for those who cannot see them", async () => {
  const parts = await partsIn(reportOf(everyBlock("one"), { letterhead: { ...FRONT.letterhead, logo: LOGO } }));

  expect(all(parts["word/document.xml"], /<wp:docPr [^>]*descr="([^"]*)"/g)).toEqual([
    "Muster",
    expect.stringMatching(/^Today: the chance that a year costs at least \$1K, 20%;.* With the plan: /),
  ]);
});
