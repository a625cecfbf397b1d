import { decodeText } from "../reading/decode-text.ts";
import { detectFormat, type InputFile } from "../reading/detect-format.ts";
import { textOf } from "../reading/document.ts";
import { readDocument } from "../reading/read.ts";
import { ReadError } from "../reading/read-error.ts";
import type { ReadOptions } from "../reading/read-options.ts";
import { entriesInDocument } from "./document-entries.ts";
import { mentionsInDocument } from "./document-mentions.ts";
import type { Entry } from "./entry.ts";
import { withLabelsFirst } from "./headers.ts";
import { parseJson } from "./json.ts";
import { entriesInJson } from "./json-entries.ts";
import { mentionsInJson } from "./json-mentions.ts";
import type { Mention } from "./mention.ts";
import { checkLength } from "./size.ts";

/** All that a file says under a known label, whatever its format. */
interface Contents {
  mentions: Mention[];
  entries: Entry[];
  namesProduct: boolean;
  warnings: string[];
}

const PRODUCT = /threat[ _-]?captain/i;
const FORMATS = ["pdf", "csv", "xlsx", "xls"];

const unsupported = (type: string) =>
  new ReadError(
    "unsupported_type",
    `Unsupported file type: ${type}. Please upload the report as a PDF, JSON, CSV or Excel file.`,
  );

/** Goes by the content, as documents do: JSON under another name is JSON, and a PDF named .json is a PDF. */
function jsonIn({ bytes, filename }: InputFile): string | undefined {
  const start = decodeText(bytes.subarray(0, 4_096))?.trimStart() ?? "";
  const isJson = /^(\[\s*)?\{\s*"/.test(start) || (/\.json$/i.test(filename) && start && !start.startsWith("%PDF"));
  return isJson ? decodeText(bytes) : undefined;
}

async function checkFormat(file: InputFile): Promise<void> {
  const format = await detectFormat(file).catch((error) => {
    if (!(error instanceof ReadError && error.code === "unsupported_type")) throw error;
    // The usual refusal offers Word files and pictures, which a report cannot be.
    throw unsupported(/: (.+)\. Please/.exec(error.message)?.[1] ?? "unknown");
  });
  if (!FORMATS.includes(format)) throw unsupported(format === "txt" ? "plain text" : `.${format}`);
}

export async function contentsOf(file: InputFile, options: ReadOptions): Promise<Contents> {
  const json = jsonIn(file);
  if (json !== undefined) {
    const root = parseJson(json);
    const namesProduct = PRODUCT.test(file.filename) || PRODUCT.test(json);
    return { mentions: mentionsInJson(root), entries: entriesInJson(root), namesProduct, warnings: [] };
  }
  await checkFormat(file);
  const { blocks: read, warnings } = await readDocument(file, options);
  checkLength(read);
  const blocks = read.map((block) => (block.kind === "table" ? withLabelsFirst(block) : block));
  const namesProduct = PRODUCT.test(file.filename) || blocks.some((block) => PRODUCT.test(textOf(block)));
  return { mentions: mentionsInDocument(blocks), entries: entriesInDocument(blocks), namesProduct, warnings };
}
