import { groupRatingIn } from "../extraction/ratings.ts";
import { filledCount, type Row, type Table } from "../reading/document.ts";
import type { Entry } from "./entry.ts";
import { isHeader } from "./headers.ts";
import { isFigure, labelOf } from "./labels.ts";
import { listOf } from "./list-labels.ts";
import { placeOfRow, textsOf } from "./pieces.ts";
import { type Column, cardEntries, columnsOf, headedEntries, plainEntry, separated } from "./row-entries.ts";

/** What the rows above say about the next. A sheet may hold several lists, one below another. */
interface Section {
  under?: string;
  columns?: Column[];
  /** Whether one of those columns is itself a list, such as "Gap". */
  hasListColumn?: boolean;
  /** The column of the last "Gaps | …" row. Its list goes on while that column is blank. */
  keyColumn?: number;
  level?: string;
}

const OTHER_SECTION =
  /^(summary|notes?|disclaimer|method\w*|assumptions|totals?|sources?)(:|$)|^(generated|exported|printed) (on|by|at)\b/i;

/** A lone cell after a blank row and above wider ones. */
function isTitle(rows: Row[], index: number): boolean {
  const [before, row, next] = [rows[index - 1], rows[index], rows[index + 1]];
  if (!before || !next || listOf(textsOf(before).join(""))) return false;
  return (row?.number ?? 0) - (before.number ?? 0) > 1 && filledCount(next) > 1;
}

/** The section that a row opens, if it is a header, a title or a figure, and so no entry. */
function openedBy(cells: string[], section: Section, looksLikeTitle: () => boolean): Section | undefined {
  const [first = "", second] = cells.filter(Boolean);
  if (isHeader(cells)) {
    const columns = columnsOf(cells);
    const under = section.keyColumn === undefined ? section.under : undefined;
    return { under, columns, hasListColumn: columns.some(({ isList }) => isList), level: section.level };
  }
  const field = labelOf(first.split(":", 1)[0] ?? "")?.field;
  if (field && (isFigure(field) || !section.columns)) return {};
  if (second) return undefined;
  if (groupRatingIn(first) && section.under) return { ...section, level: groupRatingIn(first)?.written };
  if (listOf(first)) return { under: first };
  return OTHER_SECTION.test(first) || looksLikeTitle() ? {} : undefined;
}

/** Where a row names its own list, as "Gap 1 | No backups | High" does. Otherwise -1. */
function keyColumnOf(cells: string[], { hasListColumn, under, keyColumn }: Section): number {
  if (hasListColumn) return -1;
  // Within a list, a category such as "Vulnerabilities" in the second column starts no other.
  const leading = cells
    .filter(Boolean)
    .slice(0, -1)
    .slice(0, under && keyColumn === undefined ? 1 : 2);
  const key = leading.find(listOf);
  return key ? cells.indexOf(key) : -1;
}

/** `heading` names the list that the table stands under, if any. */
export function entriesInTable(table: Table, heading?: string): Entry[] {
  let section: Section = { under: listOf(table.sheet ?? "") ? table.sheet : heading };
  return table.rows.flatMap((row, index) => {
    const [cells, place] = [textsOf(row), placeOfRow(row, table)];
    const cards = cardEntries(cells, place);
    if (cards.length > 0) return cards;

    const opened = openedBy(cells, section, () => isTitle(table.rows, index));
    const key = opened ? -1 : keyColumnOf(cells, section);
    if (opened) section = opened;
    else if (key >= 0) section = { under: cells[key], keyColumn: key };
    else if (cells.slice(0, (section.keyColumn ?? -1) + 1).some(Boolean)) section = {};
    if (opened) return [];

    const { under, columns, level } = section;
    const plain = under && !columns ? [plainEntry(under, cells.slice(key + 1), place)] : [];
    const entries = columns ? headedEntries(under, columns, cells, place) : key >= 0 ? plain.flatMap(separated) : plain;
    return entries.map((entry) => ({ ...entry, level: entry.level ?? level }));
  });
}
