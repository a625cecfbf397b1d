import type { ColumnMapping, TableSample } from "../../../model/column-mapping.ts";
import {
  COLUMN_ROLES,
  type ColumnRole,
  MOST_COLUMNS,
  MOST_TABLES,
  SAMPLE_CELL_LENGTH,
} from "../../../model/column-roles.ts";
import { keysOf } from "../../../model/keys.ts";
import { fold } from "../../../model/text.ts";
import { type Block, filledCount, type Row, type Table } from "../../reading/document.ts";
import type { Columns } from "./columns.ts";
import type { FindingsTable } from "./table-findings.ts";

// The consultant's word on a table's columns, and what they are shown in order to give it.

const ROWS_ABOVE_HEADER = 40;
const ROWS_BELOW_HEADER = 25;

const sampleCells = ({ cells }: Row) =>
  cells.slice(0, MOST_COLUMNS).map(({ text }) => text.slice(0, SAMPLE_CELL_LENGTH).toWellFormed());
const keyOf = (cells: string[]) => cells.map(fold).join("\t").trimEnd();

/** The mapping that was made for this table, and the index of the row that it names. */
export function mappingFor({ sheet, rows }: Table, mappings: ColumnMapping[]) {
  for (const mapping of mappings) {
    if (fold(mapping.sheet ?? "") !== fold(sheet ?? "")) continue;
    const key = keyOf(mapping.header);
    const index = rows
      .slice(0, ROWS_ABOVE_HEADER + ROWS_BELOW_HEADER)
      .findIndex((row) => keyOf(sampleCells(row)) === key);
    if (index >= 0) return { mapping, index };
  }
  return undefined;
}

export function columnsFrom(roles: ColumnMapping["roles"]): Columns | undefined {
  const title = roles.indexOf("title");
  if (title < 0) return undefined;
  const single = roles.flatMap((role, column) => (role && role !== "description" ? [[role, column]] : []));
  const descriptions = roles.flatMap((role, column) => (role === "description" ? column : []));
  return { ...Object.fromEntries(single), title, descriptions, comments: [] };
}

function rolesFrom(columns: Columns | undefined, width: number): ColumnMapping["roles"] {
  const roles = keysOf(COLUMN_ROLES);
  const holds = (role: ColumnRole, column: number) =>
    role === "description"
      ? columns?.descriptions.includes(column) || columns?.comments.includes(column)
      : columns?.[role] === column;
  return Array.from({ length: width }, (_, column) => roles.find((role) => holds(role, column)) ?? null);
}

/** The top of each table that could list findings, those that do first. */
export function samplesOf(blocks: Block[], found: FindingsTable[], mappings: ColumnMapping[]): TableSample[] {
  const layouts = new Map(found.map((each) => [each.table, each]));
  const samples = new Map<string, TableSample>();
  const tables = blocks.filter((block) => block.kind === "table");
  for (const table of tables.toSorted((a, b) => Number(layouts.has(b)) - Number(layouts.has(a)))) {
    const [layout, mapped] = [layouts.get(table), mappingFor(table, mappings)];
    const top = table.rows.slice(0, ROWS_ABOVE_HEADER);
    const widest = Math.max(...top.map(filledCount));
    const isCard = table.rows[0]?.number === undefined && (widest < 3 || table.rows.length < 3);
    if (!layout && !mapped && (isCard || table.rows.length < 2)) continue;
    if (layout && layout.headerIndex === undefined) continue;
    const guessed = layout?.headerIndex ?? top.findIndex((row) => filledCount(row) >= widest * 0.7);
    const header_index = mapped?.index ?? Math.min(guessed, ROWS_ABOVE_HEADER);
    const rows = table.rows
      .slice(0, header_index + 1 + ROWS_BELOW_HEADER)
      .map((row) => ({ number: row.number, cells: sampleCells(row) }));
    // Tables that repeat one header share one mapping.
    const key = `${table.sheet}\n${keyOf(rows[header_index]?.cells ?? [])}`;
    if (samples.has(key) || samples.size === MOST_TABLES) continue;
    const width = Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
    samples.set(key, {
      sheet: table.sheet ?? null,
      page: table.rows[0]?.page ?? null,
      row_count: table.rows.length,
      rows,
      header_index,
      header_is_data: mapped?.mapping.header_is_data ?? false,
      roles: mapped
        ? Array.from({ length: width }, (_, column) => mapped.mapping.roles[column] ?? null)
        : rolesFrom(layout?.columns, width),
      remapped: mapped !== undefined,
    });
  }
  return [...samples.values()];
}
