import { plural } from "../../../model/text.ts";
import type { Document } from "../document.ts";
import type { Assets } from "../read.ts";
import { damaged } from "../read-error.ts";
import type { Matrix } from "./geometry.ts";
import { linesOf, unmarkTypewriterProse } from "./lines.ts";
import { type Rules, rulesOn } from "./page-rules.ts";
import { wordsOn } from "./page-words.ts";
import { paragraphsOf, vocabularyOf } from "./paragraphs.ts";
import { floatAt, type OpenPdf, type Pdfium, withPdf } from "./pdfium.ts";
import { rowsOf } from "./rows.ts";
import { dropFootnotes, dropRunningHeads, type LinedPage } from "./running-heads.ts";
import { blocksOf } from "./tables.ts";

export const checkPdf = (bytes: Uint8Array, assets: Assets) => withPdf(bytes, assets, () => {});

/** Words become lines, lines paragraphs, paragraphs rows, and rows tables. */
export function readPdf(bytes: Uint8Array, assets: Assets): Promise<Omit<Document, "format">> {
  return withPdf(bytes, assets, (pdf) => {
    const pages = Array.from({ length: pdf.pageCount }, (_, index) => readPage(pdf, index));
    const textless = pages.filter((page) => page.lines.length === 0).length;
    dropRunningHeads(pages);
    pages.forEach(dropFootnotes);
    const lines = pages.flatMap((page) => page.lines);
    unmarkTypewriterProse(lines);
    const vocabulary = vocabularyOf(lines);
    const rows = pages.flatMap(({ lines, rules }, index) =>
      rowsOf(paragraphsOf(lines, rules, index + 1, vocabulary), rules),
    );
    const warnings = textless > 0 ? [`No text on ${plural(textless, "page")}. Scanned pages are not read.`] : [];
    return { blocks: blocksOf(rows), pages: pdf.pageCount, warnings };
  });
}

function readPage({ pdfium, handle }: OpenPdf, index: number): LinedPage & { rules: Rules } {
  const page = pdfium._FPDF_LoadPage(handle, index);
  if (!page) throw damaged("PDF");
  try {
    const toPage = pageMatrix(pdfium, page);
    const rules = rulesOn(pdfium, page, toPage);
    return { height: pdfium._FPDF_GetPageHeightF(page), rules, lines: linesOf(wordsOn(pdfium, page, toPage), rules) };
  } finally {
    pdfium._FPDF_ClosePage(page);
  }
}

/** From PDF's coordinates to those of the page as it is shown: turned upright, from the top left. */
function pageMatrix(pdfium: Pdfium, page: number): Matrix {
  pdfium._FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const [left, top, right, bottom] = [floatAt(pdfium, 0), floatAt(pdfium, 1), floatAt(pdfium, 2), floatAt(pdfium, 3)];
  const quarterTurns = pdfium._FPDFPage_GetRotation(page);
  if (quarterTurns === 1) return [0, 1, 1, 0, -bottom, -left];
  if (quarterTurns === 2) return [-1, 0, 0, 1, right, -bottom];
  if (quarterTurns === 3) return [0, -1, -1, 0, top, right];
  return [1, 0, 0, -1, -left, top];
}
