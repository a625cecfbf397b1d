import { type CellObject, read, utils, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { LIMITS } from "../../model/limits.ts";
import { storable } from "../../model/text.ts";
import { cleanText } from "./clean-text.ts";
import type { Block, Row } from "./document.ts";
import { damaged, overLimit, passwordProtected } from "./read-error.ts";

function open(bytes: Uint8Array, options: { sheetRows?: number } = {}): WorkBook {
  try {
    const workbook = read(bytes, { dense: true, cellFormula: false, cellHTML: false, ...options });
    // The library skips a sheet that it cannot parse, which would lose its rows in silence.
    if (workbook.SheetNames.length > 0 && workbook.SheetNames.every((name) => workbook.Sheets[name])) return workbook;
  } catch (error) {
    if (/password|encrypt/i.test(String(error))) throw passwordProtected();
  }
  throw damaged("workbook");
}

export function checkWorkbook(bytes: Uint8Array): void {
  open(bytes, { sheetRows: 1 });
}

export function readWorkbook(bytes: Uint8Array): Block[] {
  const workbook = open(bytes);
  let rowCount = 0;
  return workbook.SheetNames.map((name) => {
    const rows = rowsOf(workbook.Sheets[name] as WorkSheet);
    rowCount += rows.length;
    if (rowCount > LIMITS.workbookRows) throw overLimit(LIMITS.workbookRows, "rows");
    return { kind: "table", sheet: storable(name), rows };
  });
}

function rowsOf(sheet: WorkSheet): Row[] {
  const grid: (CellObject | undefined)[][] = sheet["!data"] ?? [];
  for (const { s: first, e: last } of sheet["!merges"] ?? []) {
    for (const row of grid.slice(first.r + 1, last.r + 1)) {
      if (row) row[first.c] = grid[first.r]?.[first.c];
    }
  }
  return grid.flatMap((row, index) => {
    const cells = Array.from(row ?? [], (cell) => ({
      text: cell && cell.t !== "e" ? cleanText(utils.format_cell(cell)) : "",
    }));
    return cells.some((cell) => cell.text) ? { cells, number: index + 1 } : [];
  });
}
