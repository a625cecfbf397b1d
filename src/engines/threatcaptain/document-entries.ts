import { bareRating, groupRatingIn, PLAIN_LEVEL_WORD } from "../extraction/ratings.ts";
import { isHeadingLike } from "../extraction/statements.ts";
import type { Block, Paragraph } from "../reading/document.ts";
import { type Entry, MARKER, namesSeveral, splitList } from "./entry.ts";
import { labelOf } from "./labels.ts";
import { listOf, partOf } from "./list-labels.ts";
import { entriesInTable } from "./table-entries.ts";

interface Section {
  heading?: Paragraph;
  blocks: Block[];
}

const LARGEST_TEXT = 12.5;
const BEFORE_BADGE = new RegExp(` (?=\\[${PLAIN_LEVEL_WORD}\\] )`, "i");
const INTRODUCTION = /:$|\b(the following|listed below|below (is|are))\b/i;

/** Close lines that each open with a badge such as "[High]" arrive as one paragraph. */
const itemsIn = (text: string) => (text.startsWith("[") ? text.split(BEFORE_BADGE) : [text]);

const keyAndValue = (text: string) => /^([^:]{1,40}): (.+)$/.exec(text)?.slice(1) ?? [];

/** A section runs to the next heading as large as its own, or to the breach cost. */
function ends(heading: Paragraph, paragraph: Paragraph): boolean {
  const { text, style } = paragraph;
  if (style.size > heading.style.size + 0.5) return true;
  if (groupRatingIn(text) || (MARKER.test(text) && !MARKER.test(heading.text))) return false;
  const isAsLarge = style.size > heading.style.size - 0.5 && style.bold === heading.style.bold;
  const isHeading = style.bold || style.size > LARGEST_TEXT || isHeadingLike(paragraph);
  return (isAsLarge && isHeading) || labelOf(keyAndValue(text)[0] ?? text)?.field === "breach_cost";
}

function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [{ blocks: [] }];
  for (const block of blocks) {
    const { heading, blocks: held } = sections.at(-1) as Section;
    if (block.kind === "table") held.push(block);
    else if (listOf(block.text) && !(heading && groupRatingIn(block.text)))
      sections.push({ heading: block, blocks: [] });
    else if (heading && ends(heading, block)) sections.push({ blocks: [block] });
    else held.push(block);
  }
  return sections;
}

/** "Gap 2: No backups", or "Gaps: no backups; no training". */
function labelledEntries({ text, page }: Paragraph): Entry[] {
  const [under = "", value = ""] = keyAndValue(text);
  if (!listOf(under)) return [];
  return (namesSeveral(under) ? splitList(value) : [value]).map((title) => ({ under, title, place: { page } }));
}

/** What opens an entry is, in order of preference, a smaller heading, a bullet, an indent or just a paragraph. */
function openerAmong(paragraphs: Paragraph[], heading: Paragraph, hasTable: boolean) {
  const tests = [
    (each: Paragraph) =>
      each.style.bold && isHeadingLike(each) && !groupRatingIn(each.text) && !each.text.endsWith(":"),
    (each: Paragraph) => MARKER.test(each.text),
    // Many programs draw their bullets, which leaves only the indent in the text.
    (each: Paragraph) => (each.box?.left ?? 0) > (heading.box?.left ?? 0) + 4,
  ];
  return (
    tests.find((test) => paragraphs.some(test)) ?? ((each: Paragraph) => !hasTable && !INTRODUCTION.test(each.text))
  );
}

function entriesUnder(heading: Paragraph, blocks: Block[]): Entry[] {
  const paragraphs = blocks.filter((block) => block.kind === "paragraph");
  const opens = openerAmong(paragraphs, heading, paragraphs.length < blocks.length);
  const entries: Entry[] = [];
  let [current, opener, level]: [Entry?, Paragraph?, string?] = [];
  for (const block of blocks) {
    if (block.kind === "table") {
      for (const entry of entriesInTable(block, heading.text)) entries.push({ ...entry, level: entry.level ?? level });
      continue;
    }
    const [key = "", value] = keyAndValue(block.text);
    const [part, labelled] = [partOf(key), labelledEntries(block)];
    if (current && (part === "level" || part === "status")) current[part] = value;
    else if (current && !level && !block.style.bold && bareRating(block.text)) current.level = block.text;
    else if (groupRatingIn(block.text)) [current, level] = [undefined, groupRatingIn(block.text)?.written];
    else if (labelled[0] || opens(block)) {
      const opened = labelled[0]
        ? labelled
        : itemsIn(block.text).map((title) => ({ under: heading.text, title, level, place: { page: block.page } }));
      for (const entry of opened) entries.push(entry);
      if (listOf(opened[0]?.under ?? "") === listOf(heading.text)) [current, opener] = [entries.at(-1), block];
    } else if (current && (opener?.style.bold || (block.box?.left ?? 0) > (opener?.box?.left ?? 0) + 4))
      current.detail = [current.detail, block.text].filter(Boolean).join("\n");
  }
  return entries;
}

export function entriesInDocument(blocks: Block[]): Entry[] {
  return sectionsOf(blocks).flatMap(({ heading, blocks }) =>
    heading
      ? entriesUnder(heading, blocks)
      : blocks.flatMap((block) => (block.kind === "table" ? entriesInTable(block) : labelledEntries(block))),
  );
}
