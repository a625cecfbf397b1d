import { PALETTE, TONE_COLORS } from "../../model/palette.ts";
import { joinedByDots } from "../../model/text.ts";
import { plainText, spansOf } from "./blocks.ts";
import type { Block, Column, Front, Span, Text } from "./model.ts";

// What the PDF and the Word file of a document have in common. Lengths are in points.

export const PAGE = { width: 612, height: 792, side: 60, top: 78, bottom: 70 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;
export const TEXT_HEIGHT = PAGE.height - PAGE.top - PAGE.bottom;

/** The share of the width that the names of facts take. */
export const NAMES_SHARE = 0.26;

export const colorOf = ({ tone, muted }: Exclude<Span, string>) =>
  tone ? TONE_COLORS[tone] : muted ? PALETTE.muted : undefined;

export function widthsOf(columns: Pick<Column, "width">[], whole: number): number[] {
  const total = columns.reduce((sum, { width }) => sum + width, 0);
  return columns.map(({ width }) => (whole * width) / total);
}

export const fullTitleOf = ({ title, subtitle, client }: Front) =>
  [title, subtitle || client].filter(Boolean).join(": ");

/** The names and values at the foot of a cover. */
export const creditsOf = ({ client, letterhead, date }: Front) =>
  Object.entries({ "Prepared for": client, "Prepared by": letterhead.name, Date: date }).filter(([, value]) => value);

/** FIRST asks for TLP labels of 12 points or more, at the right of both header and footer. */
export const markingSizeOf = ({ kind }: Front["marking"]) => (kind === "counsel" ? 8.5 : 12);

export type Heading = Extract<Block, { type: "heading" }>;

export const headingsIn = (blocks: Block[]): Heading[] =>
  blocks.flatMap((block) =>
    block.type === "group" ? headingsIn(block.blocks) : block.type === "heading" ? block : [],
  );

const MOST_ENTRIES = 34;
const LONG_REPORT = 12_000;

/** The headings for a list of contents that fits on a page. None, if the report is short. */
export function contentsOf(blocks: Block[]): Heading[] {
  const upper = headingsIn(blocks).filter(({ level }) => level < 3);
  const listed = upper.length > MOST_ENTRIES ? upper.filter(({ level }) => level === 1) : upper;
  return listed.length > 3 && JSON.stringify(blocks).length > LONG_REPORT ? listed : [];
}

/** A table with a column that is blank all the way down is there to be filled in by hand. */
export const isForm = (rows: Text[][]) =>
  rows[0]?.some((_, column) => rows.every((row) => !plainText(row[column] ?? "").trim())) ?? false;

/** A card is cut from its page, so it carries the marking itself. */
export const cardLabelOf = (label: string, { marking }: Front): Text => [
  { text: label, bold: true, tone: "accent" },
  ` · ${marking.name}`,
];

/** What runs along the foot of each page. A sheet has no cover to say how the firm is reached. */
export const footLineOf = ({ letterhead, client }: Front, form: string) =>
  form === "sheet" ? joinedByDots(letterhead.name, ...letterhead.contacts) : joinedByDots(letterhead.name, client);

export const opensWithHeading = (block?: Block): boolean =>
  block?.type === "heading" || (block?.type === "group" && opensWithHeading(block.blocks[0]));

const SHORT_PARAGRAPH = 240;

/** Whether the block at `index` is a line or two that lead into the next, and so must not end a page. */
export function introduces(blocks: Block[], index: number): boolean {
  const [previous, block, next] = [blocks[index - 1], blocks[index], blocks[index + 1]];
  if (block?.type !== "paragraph" || !next || opensWithHeading(next)) return false;
  const text = plainText(block.text);
  return (
    text.length < SHORT_PARAGRAPH &&
    (previous?.type === "heading" || text.endsWith(":") || spansOf(block.text).every(({ bold }) => bold))
  );
}

/** Figures set to the right would run into text that starts at the left of the next column. */
export const insetOf = (columns: Pick<Column, "align">[], index: number) =>
  columns[index]?.align && columns[index + 1] && !columns[index + 1]?.align ? 7 : 0;
