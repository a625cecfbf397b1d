import type { Block } from "../reading/document.ts";
import { comparisonIn } from "./headers.ts";
import { asideIn, isFigure, type Label, labelOf, ONE_OF_MANY } from "./labels.ts";
import { listOf } from "./list-labels.ts";
import { type Mention, withUnit } from "./mention.ts";
import { type Piece, stacksOf } from "./pieces.ts";
import { mentionsInText } from "./text-mentions.ts";
import { LONGEST_VALUE, readValue } from "./values.ts";

type Found = Pick<Mention, "value"> & Partial<Mention>;

function suits({ field }: Label, text: string): boolean {
  if (isFigure(field)) return readValue(field, text) !== undefined;
  const isFigureItself = field !== "currency" && /^[$€£]|%$/.test(text);
  return text.length <= LONGEST_VALUE && !isFigureItself && !labelOf(text) && !listOf(text);
}

const isCutSum = (value: string, next = "") => /(^|[^\d.])\d{1,3}$/.test(value) && /^\d{3}(\.\d\d)?$/.test(next);

function valuesBeside(label: Label, { row, text }: Piece): Found[] {
  if (!row || row.cells === row.header || row.cells[row.column]?.replaceAll("\n", " ") !== text) return [];
  const { cells, header } = row;
  const found: Found[] = [];
  for (let column = row.column + 1; column < cells.length; column++) {
    let value = cells[column]?.replaceAll("\n", " ");
    if (!value || value === ":") continue;
    if (!suits(label, value)) break;
    if (!isFigure(label.field)) return [{ value }];
    const aside = label.aside ?? asideIn(header[column] ?? "");
    // Typed into a CSV file without quotation marks, "$1,200,000" falls into three cells.
    while (label.field === "breach_cost" && value.length < 20 && isCutSum(value, cells[column + 1]))
      value += `,${cells[++column]}`;
    found.push({ value: withUnit(value, cells[column + 1]), aside });
  }
  const [left = "", , third] = cells.length < 10 ? cells.filter(Boolean) : [];
  return found.length === 0 && !third && isFigure(label.field) && suits(label, left) ? [{ value: left }] : found;
}

/** Under a header there may be a value for each gap or each year, and then none of them is the report's. */
function valuesInColumn(label: Label, stack: Piece[], index: number): Found[] {
  const found: Found[] = [];
  const unit = stack[index + 1]?.text.replace(/[()[\]]/g, "");
  for (let at = index + 1; stack[at]?.row?.header === stack[index]?.row?.cells; at++) {
    const { text: line, place, row } = stack[at] as Piece;
    const cells = row?.cells ?? [];
    // A name may be wrapped in its cell.
    const text = isFigure(label.field) ? line : (cells[row?.column ?? 0] ?? line);
    const name = cells.find(Boolean) ?? "";
    const isTitle = cells.findIndex(Boolean) === cells.findLastIndex(Boolean);
    if (isTitle || labelOf(name) || listOf(name) || /^(grand )?totals?\b/i.test(name)) break;
    if (suits(label, text) && !/^[([].*[)\]]$/.test(text))
      found.push({ value: withUnit(text, unit), place, aside: label.aside ?? comparisonIn(name) });
  }
  const values = new Set(found.filter(({ aside }) => !aside).map(({ value }) => value));
  return values.size > 1 ? found.map((each) => ({ ...each, aside: each.aside ?? ONE_OF_MANY })) : found;
}

function valuesBelow(label: Label, stack: Piece[], index: number): Found[] {
  const [{ row }, next] = [stack[index] as Piece, stack[index + 1]];
  const inColumn =
    row && row.cells === row.header && next?.row?.cells !== row.cells ? valuesInColumn(label, stack, index) : [];
  return inColumn.length === 0 && next && suits(label, next.text)
    ? [{ value: next.text, place: next.place }]
    : inColumn;
}

/** A card may have its figure over its label or under it. Between two figures, a label belongs to the nearer. */
function valuesAround(label: Label, stack: Piece[], index: number, taken: Set<Piece>): Found[] {
  const [above, own, next] = [stack[index - 1], stack[index] as Piece, stack[index + 1]];
  const below = valuesBelow(label, stack, index);
  // A table's header owns its column, and not the last figure of the table above.
  const isFree = above && isFigure(label.field) && below.length < 2 && !taken.has(above) && suits(label, above.text);
  const lead = isFree && next && below[0] ? Math.abs(next.top - own.bottom) - Math.abs(own.top - above.bottom) : 0;
  if (isFree && (!below[0] || lead >= 1)) return [{ value: above.text }];
  if (next && below[0]) taken.add(next);
  return isFree && lead > -1 ? [...below, { value: above.text }] : below;
}

function mentionsInStack(stack: Piece[]): Mention[] {
  const taken = new Set<Piece>();
  return stack.flatMap((piece, index) => {
    const { text, place, row } = piece;
    const inText = mentionsInText(text, place);
    const label = inText.length === 0 ? labelOf(text) : undefined;
    if (!label) return inText;
    const beside = valuesBeside(label, piece);
    const values = beside.length > 0 ? beside : valuesAround(label, stack, index, taken);
    // What stands there instead of a figure is worth showing.
    const other = row && row.cells !== row.header && isFigure(label.field) && row.cells[row.column + 1];
    const found = values.length === 0 && other ? [{ value: other }] : values;
    return found.map((each) => ({ ...label, label: text, place, ...each }));
  });
}

export const mentionsInDocument = (blocks: Block[]) => stacksOf(blocks).flatMap(mentionsInStack);
