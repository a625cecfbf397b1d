import { describe, expect, test } from "vitest";
import { callout, group, heading, paragraph } from "./blocks.ts";
import { textOf } from "./testing/open.ts";
import { everyBlock, FRONT, filler, numberedRows, render, reportOf } from "./testing/specimen.ts";

const PLACES = "First Lead Figure Bold muted Second Bullet Numbered Quote Fact Third Cell Callout Inside Note".split(
  " ",
);
const tight = (text) => text.replace(/\s|\ufe0f/g, "");

describe.each(["pdf", "docx"])("as %s", (format) => {
  const read = async (report) => textOf(await render(report, format), format);

  test.each([
    ["Polish, Greek and Cyrillic", "Zażółć gęślą Ελλάδα ΐ Київ ґ за\u0301мок"],
    ["markup", `<&> "a" 'b' </w:t> -> 3x4`],
    ["emoji", "🔒 👩🏽‍💻 ❤️ 🇵🇱 1️⃣ 👍🏿 👨‍👩‍👧"],
  ])("%s comes out in every kind of block", async (_, words) => {
    const text = tight(await read(reportOf(everyBlock(words), { subtitle: `About ${words}`, client: `For ${words}` })));

    for (const place of [...PLACES, "About", "For"]) expect(text).toContain(tight(place + words));
    expect(text).not.toContain("□");
  });

  test("control characters are left out", async () => {
    expect(await read(reportOf([paragraph("a\0b\x07c\ud800d\r\n“e”")]))).toContain("abcd “e”");
  });

  test("the cover holds a title of 300 characters whole, with the marking's note", async () => {
    const subtitle = `${filler(5).slice(0, 295)} END.`;
    const text = await read(reportOf([paragraph("Body")], { subtitle }));

    for (const words of [subtitle, FRONT.client, FRONT.date, FRONT.marking.note]) expect(text).toContain(words);
  });

  test("empty blocks leave nothing behind", async () => {
    const empty = [
      ...[heading(1, "Nothing here"), paragraph(""), group(), { type: "lines", count: 0 }],
      ...[
        { type: "list", items: [] },
        { type: "facts", rows: [] },
        { type: "figures", items: [] },
      ],
      { type: "callout", blocks: [] },
      { type: "table", columns: [{ header: "Unseen", width: 1 }], rows: [] },
      { type: "chart", title: "Unseen", chart: { kind: "bars", bars: [] } },
      { type: "chart", title: "Unseen", chart: { kind: "loss-curve", lines: [{ name: "Today", points: [] }] } },
    ];
    const text = await read(reportOf(empty, { subtitle: "", client: "" }));

    expect(text).toContain("Nothing here");
    expect(text).not.toMatch(/Unseen|Prepared for/);
    expect(await read(reportOf([]))).toContain(FRONT.title);
  });

  test("all of 500 rows come out, in order", async () => {
    const text = await read(reportOf(numberedRows(500, () => "")));

    expect(text.match(/(?<=Row )\d+/g).map(Number)).toEqual(Array.from({ length: 500 }, (_, index) => index + 1));
  });

  test("a row, a group and a callout that are each higher than a page lose nothing", async () => {
    const blocks = [
      numberedRows(2, () => filler(90)),
      group(paragraph(filler(90))),
      callout("Long", paragraph(filler(90))),
    ];

    expect((await read(reportOf(blocks))).match(/password/g)).toHaveLength(360);
  });
});
