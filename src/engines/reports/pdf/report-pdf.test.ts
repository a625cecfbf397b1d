import { expect, test } from "vitest";
import { callout, facts, figures, group, heading, list, note, paragraph } from "../blocks.ts";
import { PAGE } from "../page-style.ts";
import { eachPage, pagesOf } from "../testing/open.ts";
import { CHARTS, everyBlock, FRONT, filler, LOGO, numberedRows, render, reportOf } from "../testing/specimen.ts";

const [TEXT, PATH, IMAGE] = [1, 2, 3];
const pagesIn = async (report) => pagesOf(await render(report, "pdf"));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The kind and the bounds of everything drawn on each page. */
const drawnIn = async (report) =>
  eachPage(await render(report, "pdf"), (pdfium, page) =>
    times(pdfium._FPDFPage_CountObjects(page), (index) => {
      const object = pdfium._FPDFPage_GetObject(page, index);
      pdfium._FPDFPageObj_GetBounds(object, ...times(4, (side) => pdfium.scratch + 4 * side));
      const [left, , right] = pdfium.HEAPF32.subarray(pdfium.scratch / 4);
      return { kind: pdfium._FPDFPageObj_GetType(object), left, right };
    }),
  );

test("every page has the marking at its head and foot, its number, and the table's header", async () => {
  const [cover, ...pages] = await pagesIn(reportOf(numberedRows(60)));

  expect(pages.length).toBeGreaterThan(3);
  for (const page of [cover, ...pages]) expect(page.split(FRONT.marking.name)).toHaveLength(3);
  for (const [index, page] of pages.entries()) {
    expect(page).toContain(`Page ${index + 2} of ${pages.length + 1}`);
    expect(page).toContain(`${FRONT.title} · ${FRONT.subtitle}`);
    expect(page).toContain("Finding Level Detail Cost");
  }
});

test("a long report has contents with the right pages, and bookmarks; a short one has no contents", async () => {
  const report = reportOf(times(6, (part) => [heading(1, `Part ${part}.`), paragraph(filler(30 + 9 * part))]));
  const file = await render(report, "pdf");
  const pages = await pagesOf(file);

  for (const part of times(6, (index) => `Part ${index}.`)) {
    expect(pages[1]).toContain(`${part} ${pages.findLastIndex((page) => page.includes(part)) + 1}`);
    expect(file.includes(`/Title (${part})`)).toBe(true);
  }
  expect(file.includes(`(${FRONT.title}: ${FRONT.subtitle})`)).toBe(true);
  expect((await pagesIn(reportOf(everyBlock("")))).join()).not.toContain("Contents");
});

test("wherever a heading falls, it is on the page of what follows it, and no page is blank", async () => {
  const followers = [
    ["password", paragraph(filler(9))],
    ["password", list([filler(3), "Two"])],
    ["Row 1.", numberedRows(9, () => filler(6))],
    ["Row 1.", [note("A line that leads in"), numberedRows(2)]],
    ["Name", facts({ Name: filler(4) })],
    ["Figure", figures(["1", "Figure"])],
    ["password", callout("Aside", paragraph(filler(5)))],
    ["password", group(paragraph(filler(30)))],
    ["$10K", CHARTS[1]],
  ];
  const cases = followers.flatMap((follower) => times(7, (step) => [...follower, 30 + 2 * step]));
  const blocks = cases.map(([, follower, lines], index) => [
    heading(3, "Top", true),
    paragraph(times(lines, () => "line").join("\n")),
    ...[heading(1, `Case ${index}.`), heading(2, "Under it"), follower],
  ]);
  const pages = await pagesIn(reportOf(blocks, {}, "sheet"));

  for (const [index, [opening]] of cases.entries())
    expect(pages.find((page) => page.includes(`Case ${index}.`)).split("Under it")[1]).toContain(opening);
  for (const page of pages) expect(page).not.toMatch(/^Discovery document · /);
});

test("an unbroken word wraps inside the margins, wherever it stands", async () => {
  const word = `https://example.com/${"Wm0".repeat(93)}`;
  const report = reportOf(everyBlock(word), { subtitle: word, client: word });
  const texts = (await drawnIn(report)).flat().filter(({ kind }) => kind === TEXT);

  for (const { left, right } of texts) {
    expect(left).toBeGreaterThan(PAGE.side - 1);
    expect(right).toBeLessThan(PAGE.width - PAGE.side + 1);
  }
  expect((await pagesIn(report)).join("").replaceAll(" ", "")).toContain(`Cell${word}`);
});

test("charts are drawn with paths, and the logo is the only picture", async () => {
  const count = (page, wanted) => page.filter(({ kind }) => kind === wanted).length;
  const [cover, charts] = await drawnIn(reportOf(CHARTS, { letterhead: { ...FRONT.letterhead, logo: LOGO } }));
  const [, plain] = await drawnIn(reportOf([paragraph("No chart")]));

  expect([count(cover, IMAGE), count(charts, IMAGE)]).toEqual([1, 0]);
  expect(count(charts, PATH) - count(plain, PATH)).toBeGreaterThan(10);
});

test("a sheet is set smaller to stay on one page, and runs on when that is not enough", async () => {
  const pagesFor = async (rows) =>
    (await pagesIn(reportOf([paragraph(filler(3)), numberedRows(rows, () => "")], {}, "sheet"))).length;

  for (const rows of times(10, (index) => 20 + index)) expect(await pagesFor(rows)).toBe(1);
  expect(await pagesFor(45)).toBe(2);
});

test("cards come two to a page, a long one has its own, and one longer than a page runs on", async () => {
  const cards = [1, 8, 2, 40, 1, 1, 110].map((length, index) => ({
    label: `Card ${index}`,
    blocks: [paragraph(`${filler(length)} End ${index}`)],
  }));
  const pages = await pagesIn({ form: "cards", front: FRONT, cards });

  expect(pages.map((page) => page.match(/(?<=Card |End )\d/g)?.join(""))).toEqual([
    "0011",
    "22",
    "33",
    "4455",
    "6",
    "6",
  ]);
});
