import { readFile } from "node:fs/promises";
import { extractFindings } from "../../../engines/extraction/extract.ts";
import { inspectFile, readDocument } from "../../../engines/reading/read.ts";
import { ReadError } from "../../../engines/reading/read-error.ts";
import { messageOf } from "../errors.ts";
import { serveTasks } from "./serve-tasks.ts";

export interface ReaderTask {
  action: "inspect" | "analyze";
  path: string;
  filename: string;
}

const assets = {
  pdfEngine: () => readFile(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"))),
};

serveTasks<ReaderTask>(async ({ action, path, filename }) => {
  try {
    const file = { bytes: await readFile(path), filename };
    if (action === "inspect") return { result: await inspectFile(file, assets) };
    return { result: extractFindings(await readDocument(file, assets)) };
  } catch (error) {
    if (error instanceof ReadError) return { refusal: { code: error.code, message: error.message } };
    return { fault: messageOf(error).slice(0, 200) };
  }
});
