import { type Block, type Cell, type Paragraph, PLAIN_STYLE, type Row, type Table } from "../../reading/document.ts";
import { bareRating } from "../ratings.ts";
import { type Field, fieldIn, roleOfLabel } from "./labels.ts";

/** A paragraph, a label with its value, or a short row: a report as one sequence, whether or not it uses tables for layout. */
export interface Item extends Omit<Paragraph, "kind"> {
  field?: Field;
  /** Its cell's own text, when `text` joins several cells. */
  quote?: string;
  /** Inside a cell beside a label, where no heading can be. */
  isValue?: boolean;
}

const itemOf = (paragraph: Paragraph): Item => ({ ...paragraph, field: fieldIn(paragraph.text) });

export function itemsOf(blocks: Block[]): Item[] {
  const items = blocks.flatMap((block) => (block.kind === "paragraph" ? itemOf(block) : itemsOfTable(block)));
  return withoutRepeatedHeads(withoutContents(items));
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

function itemsOfTable({ rows }: Table): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < rows.length; index++) {
    const [row, below] = [rows[index] as Row, rows[index + 1]];
    const cells = row.cells.filter((cell) => cell.text);
    const isRowOfLabels = cells.length > 1 && cells.every((cell) => roleOfLabel(cell.text));
    // Over several rows of values, labels are a table's header and not a card.
    const further = rows[index + 2]?.cells.filter((cell) => cell.text) ?? [];
    const isHeader = further.length >= cells.length && !roleOfLabel(further[0]?.text ?? "");
    if (isRowOfLabels && isHeader) continue;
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
  const wordy = cells.filter(
    (cell) => /\p{L}{2}.* |\p{L}{5}/u.test(cell.text) && !bareRating(cell.text) && !/^\S+[-_]\d+$/.test(cell.text),
  );
  const [title] = wordy;
  if (!second || !title || wordy.length > 1 || title.text.length > 220 || fieldIn(title.text)?.role === "rating")
    return paragraphs.map(itemOf);

  // A title with its number and its badge in the cells beside it.
  const badge = cells.find((cell) => bareRating(cell.text));
  const before = cells.slice(0, cells.indexOf(title)).filter((cell) => cell !== badge && /\d/.test(cell.text));
  const after = badge
    ? `(${bareRating(badge.text)?.written.replace(/ ?\(.*/, "")})`
    : cells.slice(cells.indexOf(title) + 1).map((cell) => cell.text);
  const text = [before.map((cell) => cell.text), title.text, after].flat().join(" ").replace(/\n/g, " ");
  return [{ ...(paragraphsIn(title)[0] as Paragraph), text, quote: title.text }];
}

/** A table of contents repeats every heading. Its lines end in page numbers that never go down. */
function withoutContents(items: Item[]): Item[] {
  const pageNumberOf = (item: Item) => Number(/\p{L}.*[ .…](\d{1,3})$/u.exec(item.text.slice(-300))?.[1]);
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
