import { Document, type ISectionOptions, Packer } from "docx";
import { PALETTE } from "../../../model/palette.ts";
import { joinedByDots, unbroken } from "../../../model/text.ts";
import { blocksOf, note } from "../blocks.ts";
import type { Cards, Front, Pages } from "../model.ts";
import { cardLabelOf, contentsOf, footLineOf, fullTitleOf, PAGE, TEXT_HEIGHT, TEXT_WIDTH } from "../page-style.ts";
import type { FontFiles } from "../pdf/fonts.ts";
import { partsOf, type Writing } from "./blocks.ts";
import { contentsParts } from "./contents.ts";
import { cover, footer, header, signature } from "./front.ts";
import { type Part, styled, tableOf } from "./parts.ts";
import { NUMBERING, rule, STYLES, twips } from "./styles.ts";

const [side, top, bottom, edge] = [PAGE.side, PAGE.top, PAGE.bottom, 34].map(twips);
const page = {
  size: { width: twips(PAGE.width), height: twips(PAGE.height) },
  margin: { left: side, right: side, top, bottom, header: edge, footer: edge },
};

const WHOLE = { width: TEXT_WIDTH };
const CARD = { padding: 20, height: TEXT_HEIGHT / 2 - 46, mostKept: 3_200 };

function coverSection(front: Front): ISectionOptions {
  const [headers, footers] = [header(front, false), footer(front, joinedByDots(...front.letterhead.contacts), false)];
  return { properties: { page }, headers: { default: headers }, footers: { default: footers }, children: cover(front) };
}

async function sheetParts({ front, blocks }: Pages, writing: Writing): Promise<Part[]> {
  const { letterhead, title, subtitle, client, date, marking } = front;
  const whole = blocksOf(note(joinedByDots(client, date)), blocks, note(marking.note));
  return [
    signature(letterhead, 27),
    styled("Title", title),
    ...(subtitle ? [styled("Subtitle", subtitle)] : []),
    ...(await partsOf(whole, WHOLE, writing)),
  ];
}

/** Each is a row that is at least half a page high and is not split. */
async function cardParts({ front, cards }: Cards, writing: Writing): Promise<Part[]> {
  const cut = { ...rule(PALETTE.edge), style: "dashed" } as const;
  const parts: Part[] = [];
  for (const { label, blocks } of cards) {
    const inside = await partsOf(blocks, { width: TEXT_WIDTH - 2 * CARD.padding }, writing);
    const row = {
      cantSplit: JSON.stringify(blocks).length < CARD.mostKept,
      height: { value: twips(CARD.height), rule: "atLeast" as const },
      cells: [{ children: [styled("Note", cardLabelOf(label, front), { spacing: { after: 0 } }), ...inside] }],
    };
    const borders = { top: cut, bottom: cut, left: cut, right: cut };
    parts.push(tableOf([row], [TEXT_WIDTH], { borders, padding: [CARD.padding, 16] }), styled("Table Gap", ""));
  }
  return parts;
}

/** What follows any cover. Each list of parts starts a page. */
async function bodiesOf(report: Pages | Cards, fonts: FontFiles): Promise<Part[][]> {
  const listed = report.form === "report" ? contentsOf(report.blocks) : [];
  const writing = { fonts, listed, numberedLists: 0 };
  if (report.form === "cards") return [await cardParts(report, writing)];
  if (report.form === "sheet") return [await sheetParts(report, writing)];
  const body = report.blocks.length > 0 ? [await partsOf(report.blocks, WHOLE, writing)] : [];
  return listed.length > 0 ? [contentsParts(listed), ...body] : body;
}

export async function wordOf(report: Pages | Cards, fonts: FontFiles): Promise<Buffer> {
  const { front, form } = report;
  const running = {
    headers: { default: header(front, form !== "sheet") },
    footers: { default: footer(front, footLineOf(front, form), true) },
  };
  // A section without a header of its own has that of the one before, so there is one to edit.
  const sections = (await bodiesOf(report, fonts)).map((children, index) => ({
    properties: { page },
    children,
    ...(index === 0 && running),
  }));
  return Packer.toBuffer(
    new Document({
      title: unbroken(fullTitleOf(front)),
      subject: front.client,
      creator: front.letterhead.name,
      lastModifiedBy: front.letterhead.name,
      styles: STYLES,
      numbering: NUMBERING,
      sections: form === "report" ? [coverSection(front), ...sections] : sections,
    }),
  );
}
