import type { Table } from "docx";
import { PALETTE } from "../../../model/palette.ts";
import { muted } from "../blocks.ts";
import type { Column, Text } from "../model.ts";
import { insetOf, isForm, NAMES_SHARE, widthsOf } from "../page-style.ts";
import { runsOf, styled, tableOf } from "./parts.ts";
import { rule, twips } from "./styles.ts";

/** Where a table stands. */
export interface Place {
  width: number;
  /** Which of its rows stay on a page with the next. */
  keep?: "all" | "all-but-last";
}

const SHORT_TABLE = 6;
/** In characters. Word cuts off a row that may not be split and is higher than a page. */
const LONG_CELL = 600;
/** In points. */
const [FIGURE_SIZE, FIGURE_GAP] = [22, 14];
/** A bold digit's share of the type size, in the widest typeface that stands in for Calibri. */
const DIGIT_WIDTH = 0.7;

const mayNotSplit = (row: Text[]) => row.every((text) => JSON.stringify(text).length < LONG_CELL);

function alignmentOf(columns: Pick<Column, "align">[], index: number) {
  const inset = insetOf(columns, index);
  return { alignment: columns[index]?.align, indent: inset ? { right: twips(inset) } : undefined };
}

function rowsOf(rows: Text[][], columns: Pick<Column, "align">[], { keep }: Place) {
  const isKept = keep || (rows.length <= SHORT_TABLE && rows.every(mayNotSplit));
  return rows.map((row, index) => {
    const keepNext = keep === "all" || (isKept && index < rows.length - 1) || undefined;
    const cells = columns.map((_, column) => ({
      children: [styled("Table Text", row[column] ?? "", { ...alignmentOf(columns, column), keepNext })],
    }));
    return { cantSplit: mayNotSplit(row), cells };
  });
}

export function tablePart(columns: Column[], rows: Text[][], place: Place): Table {
  const header = columns.map(({ header }, column) => ({
    children: [styled("Table Heading", header, alignmentOf(columns, column))],
    borders: { bottom: rule(PALETTE.ink, 0.75) },
  }));
  const isBoxed = isForm(rows);
  const line = rule(isBoxed ? PALETTE.edge : PALETTE.line);
  return tableOf(
    [{ tableHeader: true, cantSplit: true, cells: header }, ...rowsOf(rows, columns, place)],
    widthsOf(columns, place.width),
    {
      borders: { insideHorizontal: line, bottom: line, ...(isBoxed && { insideVertical: rule(PALETTE.line) }) },
      padding: [4, 4],
      isFlush: true,
    },
  );
}

export function factsPart(facts: [string, Text][], place: Place): Table {
  const rows = facts.map(([name, value]) => [muted(name), value]);
  const line = rule(PALETTE.line);
  return tableOf(rowsOf(rows, [{}, {}], place), [place.width * NAMES_SHARE, place.width * (1 - NAMES_SHARE)], {
    borders: { top: line, insideHorizontal: line, bottom: line },
    padding: [4, 3.5],
    isFlush: true,
  });
}

export function figuresPart(items: { value: string; label: string }[], { width }: Place): Table {
  const longest = Math.max(...items.map(({ value }) => value.length));
  const fitting = Math.floor((width / items.length - FIGURE_GAP) / (longest * DIGIT_WIDTH));
  const look = fitting < FIGURE_SIZE ? { size: 2 * Math.max(fitting, FIGURE_SIZE / 2) } : {};
  const cells = items.map(({ value, label }) => ({
    children: [
      styled("Figure", "", { children: runsOf(value, look), border: { top: rule(PALETTE.accent, 1.5, 4) } }),
      styled("Table Text", muted(label)),
    ],
    margins: { left: 0 },
  }));
  return tableOf(
    [{ cantSplit: true, cells }],
    items.map(() => width / items.length),
    { padding: [FIGURE_GAP, 5] },
  );
}
