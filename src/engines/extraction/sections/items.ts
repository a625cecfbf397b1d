import { rankOf } from "../../../model/risk-level.ts";
import { type Block, type Cell, type Paragraph, PLAIN_STYLE, type Row, type Table } from "../../reading/document.ts";
import { bareRating } from "../ratings.ts";
import { boxAround } from "../statements.ts";
import { NOT_A_REFERENCE } from "../titles.ts";
import { type Field, fieldIn, roleOfLabel } from "./labels.ts";

/** A paragraph, a label with its value, or a short row: a report as one sequence, whether or not it uses tables for layout. */
export interface Item extends Omit<Paragraph, "kind"> {
  field?: Field;
  /** Its cell's own text, when `text` joins several cells. */
  quote?: string;
  /** Inside a cell beside a label, where no heading can be. */
  isValue?: boolean;
  /** A code that stood on the line above it. */
  reference?: string;
}

const itemOf = (paragraph: Paragraph): Item => ({ ...paragraph, field: fieldIn(paragraph.text) });

export function itemsOf(blocks: Block[]): Item[] {
  const items = blocks.flatMap((block) => (block.kind === "paragraph" ? itemOf(block) : itemsOfTable(block)));
  return withNumbersJoined(withoutRepeatedHeads(withoutContents(items))).flatMap(splitAtLabels);
}

const LONE_NUMBER =
  /^(finding|issue|observation|vulnerability|risk|gap|weakness)( no\.?| id)?:? ?#? ?[A-Z]{0,6}[-_]?\d[\d.-]*:?$/i;

function isCodeAbove(code: Item, title: Item): boolean {
  const isCode = /^#?[A-Z][A-Z\d]*([-_][A-Z\d]+){1,4}$/.test(code.text) && !NOT_A_REFERENCE.test(code.text);
  const isHeading =
    title.heading !== undefined || title.style.bold || (code.style.size > title.style.size && title.style.size > 11);
  return isCode && !code.field && !code.isValue && !title.field && isHeading && /\p{Ll} .*[^.]$/u.test(title.text);
}

/** "Finding 3" on a line of its own belongs to the title below it. */
function withNumbersJoined(items: Item[]): Item[] {
  const isTitleOf = (number: Item | undefined, title: Item | undefined) =>
    number &&
    title &&
    (LONE_NUMBER.test(number.text) || isCodeAbove(number, title)) &&
    (title.field ? title.field.role === "title" : title.text.length < 200 && !bareRating(title.text));
  return items.flatMap((item, index) => {
    const above = items[index - 1] as Item;
    if (isTitleOf(item, items[index + 1])) return [];
    if (!isTitleOf(above, item)) return item;
    const title = item.field?.value ?? item.text;
    const { style, heading } = above.style.size >= item.style.size ? above : item;
    const reference = above.text.replace(/^\p{L}+( id| no\.?)?:? (?=[A-Z]+[-_]?\d)|:$/giu, "");
    const box = above.page === item.page ? boxAround([above, item]) : item.box;
    return { ...item, style, heading, box, field: undefined, text: title, quote: item.quote ?? title, reference };
  });
}

const INLINE_LABEL = /(?<=[\p{L})][.!?]) (?=\p{Lu}\p{L}+(?: \p{L}+){0,2}: )/gu;

/** "…for a year. Recommendation: patch it." is two parts in one paragraph. */
function splitAtLabels(item: Item): Item[] {
  const { text } = item;
  if (!text.includes(": ")) return [item];
  const cuts = [...text.matchAll(INLINE_LABEL)]
    .map(({ index }) => index + 1)
    .filter((index) => ["advice", "rating", "impact"].includes(fieldIn(text.slice(index, index + 60))?.role ?? ""));
  if (cuts.length === 0 || (item.field && !text.endsWith(item.field.value))) return [item];
  const [first = "", ...rest] = [0, ...cuts].map((start, index) => text.slice(start, cuts[index]).trim());
  const field = item.field && { ...item.field, value: first.slice(text.length - item.field.value.length) };
  return [{ ...item, text: first, field }, ...rest.map((part) => ({ ...item, text: part, field: fieldIn(part) }))];
}

/** A card that runs over a page repeats its heading at the top of the next. */
function withoutRepeatedHeads(items: Item[]): Item[] {
  const lastInStyle = new Map<string, string>();
  return items.filter(({ text, style, page, field }, index) => {
    const key = JSON.stringify(style);
    const isRepeat = lastInStyle.get(key) === text.replace(/\W+(continued|cont\.?)\W*$/i, "");
    if (!isRepeat) lastInStyle.set(key, text);
    return !isRepeat || field !== undefined || page === items[index - 1]?.page || !/\d/.test(text);
  });
}

function paragraphsIn(cell: Cell): Paragraph[] {
  return cell.paragraphs ?? cell.text.split("\n").map((text) => ({ kind: "paragraph", text, style: PLAIN_STYLE }));
}

/** It explains each level once, in order. Nothing in it is a finding. */
function isScale(rows: Row[]): boolean {
  const ranks = rows.flatMap(({ cells: [first, second] }) => {
    const isRange = /^\d[\d.]* ?[–-] ?[\d.]+$/.test(first?.text ?? "");
    const level = bareRating((isRange ? second : first)?.text ?? "")?.level;
    return level ? rankOf(level) : [];
  });
  const steps = new Set(ranks.slice(1).map((rank, index) => rank - (ranks[index] as number)));
  return ranks.length >= Math.max(rows.length - 1, 3) && steps.size === 1 && (steps.has(1) || steps.has(-1));
}

/** "Component, Version in Use, Installed By" begins like a label with its value, but names the columns below it. */
function headsColumns(cells: Cell[], below: Row | undefined): boolean {
  const values = below?.cells.filter((cell) => cell.text) ?? [];
  return (
    cells.length > 2 &&
    values.length >= cells.length &&
    roleOfLabel(cells[0]?.text ?? "") === "hosts" &&
    !roleOfLabel(values[0]?.text ?? "") &&
    cells.every(({ text }) => /^\p{L}+(\s\p{L}+){0,3}$/u.test(text) && !bareRating(text))
  );
}

function itemsOfTable({ rows }: Table): Item[] {
  if (isScale(rows)) return [];
  const items: Item[] = [];
  for (let index = 0; index < rows.length; index++) {
    const [row, below] = [rows[index] as Row, rows[index + 1]];
    const cells = row.cells.filter((cell) => cell.text);
    const isRowOfLabels = cells.length > 1 && cells.every((cell) => roleOfLabel(cell.text) && !bareRating(cell.text));
    // Over several rows of values, labels are a table's header and not a card.
    const further = rows[index + 2]?.cells.filter((cell) => cell.text) ?? [];
    const isHeader = further.length >= cells.length && !roleOfLabel(further[0]?.text ?? "");
    if ((isRowOfLabels && isHeader) || (index === 0 && headsColumns(cells, below))) continue;
    if (isRowOfLabels && below) {
      items.push(...row.cells.flatMap((cell, column) => (cell.text ? labelled(cell, below.cells[column]) : [])));
      index++;
    } else items.push(...itemsOfRow(cells));
  }
  return items;
}

function labelled(label: Cell, value: Cell | undefined): Item[] {
  const [first, ...rest] = value?.text ? paragraphsIn(value) : [];
  const field: Field = {
    role: roleOfLabel(label.text) ?? "other",
    label: label.text.replace(/:$/, ""),
    value: first?.text ?? "",
  };
  const opening = first ?? (paragraphsIn(label)[0] as Paragraph);
  return [{ ...opening, field }, ...rest.map((paragraph) => ({ ...itemOf(paragraph), isValue: true }))];
}

function itemsOfRow(cells: Cell[]): Item[] {
  const [first, second] = cells;
  if (!first) return [];
  if (second && (roleOfLabel(first.text) || /^[^:]{2,40}:$/.test(first.text)))
    return [...labelled(first, second), ...itemsOfRow(cells.slice(2))];

  const paragraphs = cells.flatMap(paragraphsIn);
  // Whatever it is called, a label beside a level rates the finding, unless it names some other scale.
  const isShortLabel =
    cells.length === 2 && /^\p{L}+( \p{L}+)?$/u.test(first.text) && /risk|sever|urgen|signif/i.test(first.text);
  if (second && isShortLabel && !/residual|net|target/i.test(first.text) && bareRating(second.text))
    return [{ ...(paragraphs[1] as Paragraph), field: { role: "rating", label: first.text, value: second.text } }];
  const wordy = cells.filter(
    (cell) => /\p{L}{2}.* |\p{L}{5}/u.test(cell.text) && !bareRating(cell.text) && !/^\S+[-_]\d+$/.test(cell.text),
  );
  const [title] = wordy;
  if (!second || !title || wordy.length > 1 || title.text.length > 220 || fieldIn(title.text)?.role === "rating")
    return paragraphs.map(itemOf);

  // A title with its number and its badge in the cells beside it.
  const badge = cells.find((cell) => bareRating(cell.text) && !/: \d+$/.test(cell.text));
  const before = cells.slice(0, cells.indexOf(title)).filter((cell) => cell !== badge && /\d/.test(cell.text));
  const after = badge
    ? `(${bareRating(badge.text)?.written.replace(/ ?\(.*/, "")})`
    : cells.slice(cells.indexOf(title) + 1).map((cell) => cell.text);
  const text = [before.map((cell) => cell.text), title.text, after].flat().join(" ").replace(/\n/g, " ");
  return [{ ...(paragraphsIn(title)[0] as Paragraph), text, quote: title.text }];
}

/** A table of contents repeats every heading. Its lines end in page numbers that never go down. */
function withoutContents(items: Item[]): Item[] {
  const pageNumberOf = (item: Item) =>
    /\p{L}/u.test(item.text) ? Number(/[ .…](\d{1,3})$/.exec(item.text.slice(-4))?.[1]) : Number.NaN;
  const contents = new Set<Item>(
    items.filter((item) => /(\. ?){5,}\s*\d+\b|…{2,}\s*\d+\b/.test(item.text.slice(0, 400))),
  );
  let run: number[] = [];
  const closeRun = () => {
    const [first = 0, last = 0] = [run[0], run.at(-1)];
    const isDense = run.length >= 5 && run.length > (last - first) * 0.55;
    if (isDense && first < Math.max(120, items.length * 0.2))
      for (const item of items.slice(first, last + 1)) contents.add(item);
    run = [];
  };
  for (const [index, item] of items.entries()) {
    const number = pageNumberOf(item);
    if (Number.isNaN(number)) continue;
    const last = run.at(-1);
    if (last !== undefined && (index - last > 4 || number < pageNumberOf(items[last] as Item))) closeRun();
    run.push(index);
  }
  closeRun();
  return items.filter((item) => !contents.has(item));
}
