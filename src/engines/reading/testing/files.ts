import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Document, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from "docx";
import { extractFindings } from "../../extraction/extract.ts";
import { readDocument } from "../read.ts";

export { makePdf, makeWorkbook } from "../../../../examples/source/make-files.js";

export const assets = {
  pdfEngine: () => readFile(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm")),
};

export const read = async (filename, content) => readDocument({ filename, bytes: Buffer.from(await content) }, assets);
export const findingsIn = async (filename, content) => extractFindings(await read(filename, content)).findings;

/** "level: title" for each finding. */
export const listed = (findings) => findings.map(({ risk_level, title }) => `${risk_level}: ${title}`);

/** A block is a text, a run's options with an optional `heading`, or a table's rows. */
export function makeDocx(blocks) {
  const paragraph = (block) =>
    typeof block === "string"
      ? new Paragraph(block)
      : new Paragraph({ heading: block.heading, children: [new TextRun(block)] });
  const row = (cells) =>
    new TableRow({ children: cells.map((cell) => new TableCell({ children: [paragraph(cell)] })) });
  const children = blocks.map((block) =>
    Array.isArray(block) ? new Table({ rows: block.map(row) }) : paragraph(block),
  );
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}
