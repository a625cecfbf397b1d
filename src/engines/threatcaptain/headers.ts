import type { Row, Table } from "../reading/document.ts";
import { asideIn, isFigure, labelOf } from "./labels.ts";
import { listOf, partOf } from "./list-labels.ts";

const isKey = (text: string) => Boolean(listOf(text) ?? labelOf(text));
const isName = (text: string) => Boolean(partOf(text)) || isKey(text);

/** Why the figures of a row or a column with this name, such as "Industry average", are not the client's. */
export const comparisonIn = (name: string) =>
  name.length < 30 && /average|avg|benchmark|peers|^industry$|^after|^target/i.test(name) ? asideIn(name) : undefined;

function namesFigure(text: string): boolean {
  const label = labelOf(text);
  return label !== undefined && isFigure(label.field) && !label.isVague;
}

/** "Gap | Severity" names two columns. "Gap | No backups" and "Summary | Client | Larkfield" give a value. */
export function isHeader(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || filled.some((text) => /^[\d$€£]/.test(text) && !isName(text))) return false;
  const [first = "", second = "", third = ""] = filled;
  if (!isKey(first) && filled.slice(1).some(comparisonIn)) return true;
  const isSectionAndKey = filled.length === 3 && isKey(second) && !isName(third);
  if (isSectionAndKey && !labelOf(first) && !(listOf(first) && listOf(first) !== listOf(second))) return false;
  const names = filled.filter(isName);
  if (names.length < 2) return filled.length === 2 && listOf(second) !== undefined;
  return (
    names.some((name) => partOf(name) ?? listOf(name)) || names.some(namesFigure) || (isName(first) && isName(second))
  );
}

/** A sheet headed "Value | Field" reads like any other once those two columns change places. */
export function withLabelsFirst(table: Table): Table {
  const names = table.rows[0]?.cells.map(({ text }) => text.toLowerCase()) ?? [];
  const [value, label] = [names.indexOf("value"), names.findIndex((name) => /^(field|label|metric|key)$/.test(name))];
  if (value < 0 || label < value) return table;
  const turned = (row: Row) => ({ ...row, cells: [label, value].map((column) => row.cells[column] ?? { text: "" }) });
  return { ...table, rows: table.rows.map(turned) };
}
