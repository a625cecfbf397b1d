import type { FileFormat } from "../../model/file-formats.ts";
import { decodeText } from "./decode-text.ts";
import { detectFormat, type InputFile } from "./detect-format.ts";
import type { Block, Document } from "./document.ts";
import { damaged } from "./read-error.ts";

/** What a reader needs from disk. The caller supplies it, so that the engines touch no files. */
export interface Assets {
  pdfEngine(): Promise<Uint8Array>;
}

interface Reader {
  /** A quick look for what would make `read` refuse the file. */
  check?(bytes: Uint8Array, assets: Assets): Promise<void>;
  read(bytes: Uint8Array, assets: Assets): Promise<Omit<Document, "format">>;
}

const only = (blocks: Block[]) => ({ blocks, warnings: [] });

const workbook: Reader = {
  check: async (bytes) => (await import("./workbook.ts")).checkWorkbook(bytes),
  read: async (bytes) => only((await import("./workbook.ts")).readWorkbook(bytes)),
};

/** `isWhole` looks for the mark that the format puts at its end. */
const image = (isWhole: (bytes: Buffer) => boolean): Reader => ({
  async check(bytes) {
    if (!isWhole(Buffer.from(bytes))) throw damaged("image");
  },
  read: async () => ({ blocks: [], warnings: ["Muster stores images but does not read the text in them."] }),
});

// Each reader's library loads on first use.
const READERS: Record<FileFormat, Reader> = {
  pdf: {
    check: async (bytes, assets) => (await import("./pdf/pdf.ts")).checkPdf(bytes, assets),
    read: async (bytes, assets) => (await import("./pdf/pdf.ts")).readPdf(bytes, assets),
  },
  docx: { read: async (bytes) => only((await import("./docx.ts")).readDocx(bytes)) },
  xlsx: workbook,
  xls: workbook,
  csv: { read: async (bytes) => only((await import("./csv.ts")).readCsv(decodeText(bytes) ?? "")) },
  txt: { read: async (bytes) => only((await import("./plain-text.ts")).readPlainText(decodeText(bytes) ?? "")) },
  png: image((bytes) => bytes.includes("IEND")),
  jpg: image((bytes) => bytes.lastIndexOf("ffd9", -1, "hex") > bytes.indexOf("ffda", 0, "hex")),
  gif: image((bytes) => bytes.includes("003b", -16, "hex")),
  webp: image((bytes) => bytes.length >= bytes.readUInt32LE(4) + 8),
};

/** The file's real format. Throws a `ReadError` if it is unsupported, empty, truncated or locked. */
export async function inspectFile(file: InputFile, assets: Assets): Promise<FileFormat> {
  const format = await detectFormat(file);
  await READERS[format].check?.(file.bytes, assets);
  return format;
}

export async function readDocument(file: InputFile, assets: Assets): Promise<Document> {
  const format = await detectFormat(file);
  return { format, ...(await READERS[format].read(file.bytes, assets)) };
}
