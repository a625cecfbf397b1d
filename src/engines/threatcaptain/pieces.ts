import type { Block, Cell, Paragraph, Row, Table } from "../reading/document.ts";
import { isHeader } from "./headers.ts";
import { labelOf } from "./labels.ts";
import type { Place } from "./mention.ts";

/** A paragraph, or one line of a cell. */
export interface Piece {
  text: string;
  place: Place;
  /** In points on a page, and in rows on a sheet. */
  top: number;
  bottom: number;
  /** Of a cell: its row's texts, which of them it is, and the header above them. */
  row?: { cells: string[]; column: number; header: string[] };
}

export const textsOf = (row: Row) => row.cells.map((cell) => cell.text);

export const placeOfRow = ({ page, number }: Row, { sheet }: Table): Place => ({
  ...(page && { page }),
  ...(sheet && { sheet }),
  ...(number && { row: number }),
});

const pieceOf = ({ text, page, box }: Paragraph): Piece => ({
  text,
  place: { page },
  top: box?.top ?? 0,
  bottom: box?.bottom ?? 0,
});

function piecesOf({ text, paragraphs }: Cell, place: Place): Piece[] {
  const inRow = (line: string) => ({ text: line, place, top: place.row ?? 0, bottom: place.row ?? 0 });
  const pieces = paragraphs?.map(pieceOf) ?? text.split("\n").map(inRow);
  // A narrow cell wraps its label.
  const unwrapped = text.replaceAll("\n", " ");
  return pieces.length > 1 && labelOf(unwrapped) ? [{ ...(pieces[0] as Piece), text: unwrapped }] : pieces;
}

function stacksOfTable(table: Table): Piece[][] {
  const columns: Piece[][] = [];
  let header: string[] = [];
  for (const row of table.rows) {
    const [cells, place] = [textsOf(row), placeOfRow(row, table)];
    if (isHeader(cells)) header = cells;
    for (const [column, cell] of row.cells.entries()) {
      if (!cell.text) continue;
      columns[column] ??= [];
      for (const piece of piecesOf(cell, place)) columns[column].push({ ...piece, row: { cells, column, header } });
    }
  }
  return columns.filter(Boolean);
}

/** The document as runs of text from top to bottom: its paragraphs, and each column of each table. */
export function stacksOf(blocks: Block[]): Piece[][] {
  const stacks: Piece[][] = [[]];
  for (const block of blocks) {
    if (block.kind === "paragraph") stacks.at(-1)?.push(pieceOf(block));
    else for (const stack of [...stacksOfTable(block), []]) stacks.push(stack);
  }
  return stacks;
}
