import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { LIMITS } from "../../../model/limits.ts";
import type { PageFrame } from "../document.ts";
import { damaged, overLimit, passwordProtected } from "../read-error.ts";
import type { Assets } from "../read-options.ts";

type Call = (...numbers: number[]) => number;

/** The WebAssembly exports themselves. The library's typed wrappers cost more than most of these calls do. */
export type Pdfium = Record<`_${Extract<keyof WrappedPdfiumModule, `FPDF${string}`>}`, Call> & {
  _malloc: Call;
  _free: Call;
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  UTF8ToString(pointer: number): string;
  /** Room for what a call hands back through pointers. */
  scratch: number;
  addFunction(call: Call, signature: string): number;
  /** The function with which it reads an open file. */
  readBlock: number;
};

export const SCRATCH_BYTES = 256;
const LOCKED = [4, 5]; // FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY

let loaded: Promise<Pdfium> | undefined;
const files = new Map<number, Uint8Array>();

async function load(assets: Assets): Promise<Pdfium> {
  const library = await init({ wasmBinary: (await assets.pdfEngine()) as unknown as ArrayBuffer });
  library.PDFiumExt_Init();
  const pdfium = library.pdfium as unknown as Pdfium & { wasmExports: Record<string, Call> };
  // Even its underscored functions come wrapped in assertions.
  for (const [name, call] of Object.entries(pdfium.wasmExports)) {
    if (name.startsWith("FPDF")) Object.assign(pdfium, { [`_${name}`]: call });
  }
  pdfium.scratch = pdfium._malloc(SCRATCH_BYTES);
  pdfium.readBlock = pdfium.addFunction((file, start, target, length) => {
    const block = files.get(file)?.subarray(start, start + length);
    if (block?.length !== length) return 0;
    pdfium.HEAPU8.set(block, target);
    return 1;
  }, "iiiii");
  return pdfium;
}

export interface OpenPdf {
  pdfium: Pdfium;
  handle: number;
  pageCount: number;
}

export async function withPdf<Result>(
  bytes: Uint8Array,
  assets: Assets,
  use: (pdf: OpenPdf) => Result | Promise<Result>,
): Promise<Result> {
  loaded ??= load(assets);
  const pdfium = await loaded;
  // PDFium asks for the parts that it needs, since its heap would never give back the room for a copy.
  const pointer = pdfium._malloc(3 * 4);
  files.set(pointer, bytes);
  pdfium.HEAPU32.set([bytes.length, pdfium.readBlock, pointer], pointer / 4); // FPDF_FILEACCESS
  const handle = pdfium._FPDF_LoadCustomDocument(pointer, 0);
  try {
    if (!handle) throw LOCKED.includes(pdfium._FPDF_GetLastError()) ? passwordProtected() : damaged("PDF");
    const pageCount = pdfium._FPDF_GetPageCount(handle);
    if (pageCount === 0 || isCutShort(bytes)) throw damaged("PDF");
    if (pageCount > LIMITS.pdfPages) throw overLimit(LIMITS.pdfPages, "pages");
    return await use({ pdfium, handle, pageCount });
  } finally {
    if (handle) pdfium._FPDF_CloseDocument(handle);
    files.delete(pointer);
    pdfium._free(pointer);
  }
}

export function withPage<Result>(
  { pdfium, handle }: OpenPdf,
  index: number,
  use: (page: number, size: PageFrame) => Result,
): Result {
  const page = pdfium._FPDF_LoadPage(handle, index);
  if (!page) throw damaged("PDF");
  try {
    return use(page, { width: pdfium._FPDF_GetPageWidthF(page), height: pdfium._FPDF_GetPageHeightF(page) });
  } finally {
    pdfium._FPDF_ClosePage(page);
  }
}

/** PDFium opens what it can of half a file, and the missing findings would go unnoticed. */
function isCutShort(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return file.lastIndexOf("startxref") < file.lastIndexOf("endobj");
}

/** The floats that the last call wrote to the scratch space. */
export const floatAt = (pdfium: Pdfium, index: number) => pdfium.HEAPF32[pdfium.scratch / 4 + index] ?? 0;
export const integerAt = (pdfium: Pdfium, index: number) => pdfium.HEAPU32[pdfium.scratch / 4 + index] ?? 0;
