import excel, { type Style, type Worksheet } from "exceljs";
import { PALETTE } from "../../../model/palette.ts";
import { joinedByDots, shorten, unbroken } from "../../../model/text.ts";
import type { Front, Sheet, SheetColumn, Workbook } from "../model.ts";
import { colorOf, FONT, heightFor, keepAsText, listOf, rowfulsOf, styleHeader } from "./cells.ts";

type Cells = Sheet["rows"][number];

const HEADER_ROW = 5;
/** These stay in view, and are printed on every page. */
const LEADING_COLUMNS = 2;
/** In characters. A wider page would print in type too small to read. */
const PAGE_WIDTH = 280;
const FORMATS = { day: "mmm d, yyyy", dollars: '"$"#,##0' };
const ROW_PADDING = 5;

/** Excel's rules: at most 31 characters, none of `[]:*?/\`, no apostrophe at either end, and no name twice. */
function sheetName(wanted: string, taken: string[]): string {
  const name = shorten(unbroken(wanted.replace(/[[\]:*?/\\']/g, " ")).trim(), 27) || "Sheet";
  const isTaken = ["history", ...taken].some((each) => each.toLowerCase() === name.toLowerCase());
  return isTaken ? `${name} ${taken.length + 1}` : name;
}

/** Excel reads "_x0041_" as "A". */
const literal = (text: string) => text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");

const joined = (...parts: string[]) => unbroken(joinedByDots(...parts));

/** What one row is too low to show goes on in the next, under the same number. */
function rowsFor(cells: Cells, columns: SheetColumn[]): Cells[] {
  const parts = columns.map(({ width }, at) => {
    const cell = cells[at] ?? null;
    return typeof cell === "string" ? rowfulsOf(cell, width).map((part) => part.replace(/\n$/, "")) : [cell];
  });
  return Array.from({ length: Math.max(...parts.map(({ length }) => length)) }, (_, row) =>
    parts.map((each, at) => each[row] ?? (at === 0 && each.length === 1 ? (each[0] ?? null) : null)),
  );
}

function addTitle(sheet: Worksheet, { title, subtitle, client, date, marking, letterhead }: Front, note = ""): void {
  const muted = { ...FONT, color: colorOf(PALETTE.muted) };
  const lines = [
    { text: joined(title, subtitle), height: 28, font: { name: "Georgia", size: 16, color: colorOf(PALETTE.ink) } },
    { text: joined(client, date, `Prepared by ${letterhead.name}`), height: 17, font: muted },
    { text: joined(marking.name, marking.note), height: 17, font: { ...FONT, bold: true } },
    { text: note, height: 24, font: muted },
  ];
  // Neither wrapped nor merged, so that each runs on over the empty cells beside it.
  for (const { text, height, font } of lines) {
    const row = Object.assign(sheet.addRow([literal(text) || null]), { height });
    row.getCell(1).style = { font, alignment: { vertical: "top" } };
    keepAsText(row);
  }
}

function styleOf({ format }: SheetColumn): Partial<Style> {
  const rule = { style: "thin", color: colorOf(PALETTE.line) } as const;
  return {
    font: FONT,
    numFmt: format && FORMATS[format],
    alignment: { vertical: "top", horizontal: format === "dollars" ? "right" : "left", indent: 1, wrapText: true },
    border: { bottom: rule, right: rule },
  };
}

function addTable(sheet: Worksheet, { columns, rows }: Sheet): void {
  const [widths, styles] = [columns.map(({ width }) => width), columns.map(styleOf)];
  const headers = columns.map(({ header }) => header);
  const header = sheet.addRow(headers.map(literal));
  // Bold, and beside the filter's button.
  header.height =
    heightFor(
      headers,
      widths.map((width) => Math.max(width - 2, 6)),
    ) + ROW_PADDING;
  header.eachCell((cell, number) => Object.assign(cell, { alignment: styles[number - 1]?.alignment }));
  styleHeader(header);

  for (const cells of rows.flatMap((row) => rowsFor(row, columns))) {
    const row = Object.assign(sheet.addRow([]), { height: heightFor(cells, widths) + ROW_PADDING });
    for (const [at, { format, choices }] of columns.entries()) {
      const [cell, value] = [row.getCell(at + 1), cells[at]];
      if (typeof value === "string") cell.value = format === "day" ? new Date(value) : literal(value) || null;
      else cell.value = value;
      cell.style = styles[at] ?? {};
      if (choices) cell.dataValidation = { ...listOf(choices), showErrorMessage: true };
    }
    keepAsText(row);
  }
  sheet.autoFilter = { from: { row: HEADER_ROW, column: 1 }, to: { row: sheet.rowCount, column: columns.length } };
}

/** The title rows would be cut where a page ends, so in print the header and footer say the same. */
function setUpPages(
  sheet: Worksheet,
  { title, subtitle, client, date, marking }: Front,
  { columns, name, note = "" }: Sheet,
): void {
  const width = columns.reduce((sum, column) => sum + column.width, 0);
  const letterOf = (number: number) => sheet.getColumn(number).letter;
  const fitToWidth = Math.ceil(width / PAGE_WIDTH);
  Object.assign(sheet.pageSetup, {
    ...{ orientation: "landscape", fitToPage: true, fitToWidth, fitToHeight: 0, pageOrder: "overThenDown" },
    // exceljs fixes only the columns with a "$".
    printArea: `A$${HEADER_ROW}:${letterOf(columns.length)}$${sheet.rowCount}`,
    printTitlesRow: `${HEADER_ROW}:${HEADER_ROW}`,
    printTitlesColumn: fitToWidth > 1 ? `A:${letterOf(LEADING_COLUMNS)}` : undefined,
    margins: { left: 0.4, right: 0.4, top: 0.7, bottom: 0.7, header: 0.3, footer: 0.3 },
  });
  // "&" starts a code here, and Excel refuses more than 255 characters in all.
  const coded = (text: string, most: number) =>
    shorten(unbroken(text).replaceAll("&", "&&"), most).replace(/&+…$/, "…");
  sheet.headerFooter = {
    oddHeader: `&L&B${coded(joined(title, subtitle || name), 80)}&B&C${coded(client, 70)}&R&B${coded(marking.name, 50)}`,
    oddFooter: `&L${coded(note, 190)}&R${coded(date, 30)}  ·  Page &P of &N`,
  };
}

export async function excelOf({ front, sheets }: Workbook): Promise<Buffer> {
  const workbook = Object.assign(new excel.Workbook(), {
    ...{ title: front.title, subject: shorten(front.client, 255) },
    ...{ creator: front.letterhead.name, lastModifiedBy: front.letterhead.name, company: front.letterhead.name },
  });
  for (const each of sheets) {
    const taken = workbook.worksheets.map(({ name }) => name);
    const sheet = workbook.addWorksheet(sheetName(each.name, taken), {
      views: [{ state: "frozen", xSplit: LEADING_COLUMNS, ySplit: HEADER_ROW, showGridLines: false }],
    });
    sheet.columns = each.columns.map(({ width }) => ({ width }));
    addTitle(sheet, front, each.note);
    addTable(sheet, each);
    setUpPages(sheet, front, each);
  }
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
