import { FILE_FORMATS, type FileFormat, unsupportedFileType } from "../../model/file-formats.ts";
import { keysOf } from "../../model/keys.ts";
import { decodeText } from "./decode-text.ts";
import { damaged, passwordProtected, ReadError } from "./read-error.ts";
import { listZip } from "./zip.ts";

export interface InputFile {
  bytes: Uint8Array;
  filename: string;
}

const ZIP = "PK\x03\x04";
const OFFICE_97 = "\xd0\xcf\x11\xe0";
const TEXT_SAMPLE_BYTES = 2 ** 20;
const TABLE = /<table\b/i;
const TEXT_EXTENSIONS = ["", "tsv", "text", "md", "log"];

const unsupported = (type: string) => new ReadError("unsupported_type", unsupportedFileType(type));
const FORMATS = keysOf(FILE_FORMATS);
const formatWith = (extension: string) => FORMATS.find((format) => FILE_FORMATS[format].extensions.includes(extension));

/** Goes by the content. The name only decides what plain text is taken for, and how a refusal is worded. */
export async function detectFormat({ bytes, filename }: InputFile): Promise<FileFormat> {
  if (bytes.length === 0) throw new ReadError("unreadable_file", "This file is empty.");
  const extension = /\.([a-z\d]{1,8})$/i.exec(filename)?.[1]?.toLowerCase() ?? "";
  const start = Buffer.from(bytes.subarray(0, 1_024)).toString("latin1");

  const announced = FORMATS.find((format) => FILE_FORMATS[format].opening?.test(start));
  if (announced) return announced;
  if (start.startsWith(ZIP)) return zipFormat(bytes, extension);
  if (start.startsWith(OFFICE_97)) return office97Format(bytes);

  const text = decodeText(bytes.subarray(0, TEXT_SAMPLE_BYTES));
  if (text !== undefined) return textFormat(text, extension, bytes);

  const { fileTypeFromBuffer } = await import("file-type");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const format = type && formatWith(type.ext === "apng" ? "png" : type.ext);
  if (format) return format;
  if (!type && formatWith(extension)) throw damaged(`.${extension} file`);
  throw unsupported(type?.mime ?? (extension ? `.${extension}` : "unknown"));
}

function zipFormat(bytes: Uint8Array, extension: string): FileFormat {
  const names = listZip(bytes);
  const format = FORMATS.find((each) => names.some((name) => FILE_FORMATS[each].zipPart?.test(name)));
  if (format) return format;
  throw unsupported(extension && !formatWith(extension) ? `.${extension}` : "application/zip");
}

function office97Format(bytes: Uint8Array): FileFormat {
  const holds = (stream: string) =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(`${stream}\0`, 0, "utf16le");
  // A protected .docx or .xlsx is wrapped in the older container.
  if (holds("EncryptedPackage")) throw passwordProtected();
  if (holds("WordDocument")) throw unsupported("Word 97-2003 (save it as .docx)");
  if (holds("PowerPoint Document")) throw unsupported("PowerPoint (save it as PDF)");
  if (holds("__properties_version1.0")) throw unsupported("Outlook message (save its attachments)");
  return "xls";
}

/** `sample` is the start of the text. The rest is decoded only where it could turn a refusal into a format. */
async function textFormat(sample: string, extension: string, bytes: Uint8Array): Promise<FileFormat> {
  const whole = () => (bytes.length > TEXT_SAMPLE_BYTES && decodeText(bytes)) || sample;
  const claimed = formatWith(extension);
  if (!claimed && !TEXT_EXTENSIONS.includes(extension)) throw unsupported(`.${extension}`);
  const text = /\S/.test(sample) ? sample : whole();
  const start = text.slice(0, 4_096).trimStart();
  if (!/\S/.test(text)) throw new ReadError("unreadable_file", "This file is empty: it holds only blank space.");
  if (start.startsWith("{\\rtf")) throw unsupported("Rich Text (save it as .docx)");
  if (/^<(!doctype html|html|\?xml|table|head|body|meta)\b/i.test(start)) {
    // Many web applications export "Excel" as an HTML table or as Excel 2003 XML.
    if ((claimed === "xls" || claimed === "xlsx") && (TABLE.test(text) || TABLE.test(whole()))) return "xls";
    throw unsupported("a web page or XML (print it to PDF)");
  }
  if (claimed === "csv" || extension === "tsv") return "csv";
  const { looksDelimited } = await import("./csv.ts");
  if (looksDelimited(text)) return "csv";
  if (claimed && claimed !== "txt" && text.length < 16) throw damaged(`.${extension} file`);
  return "txt";
}
