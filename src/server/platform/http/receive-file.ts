import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import busboy from "busboy";
import { LIMITS, tooLargeFor } from "../../../model/limits.ts";
import { storable } from "../../../model/text.ts";
import { AppError, codeOf, invalidField } from "../errors.ts";
import type { StoredFile } from "../readers/reader-process.ts";
import type { Storage } from "../storage/storage.ts";

const ROOM_FOR_FORM_HEADERS = 64 * 1024;
const LONGEST_NAME = 255;

const noFile = () => invalidField("file", "Please select at least one file to upload");

/** Lends the file in the form's `file` field to `use`. It is removed afterwards, unless `use` has moved it. */
export function withUpload<Result>(
  storage: Storage,
  request: Request,
  use: (file: StoredFile, size: number) => Promise<Result>,
  limit: number = LIMITS.uploadBytes,
): Promise<Result> {
  return storage.withIncomingFile(async (path) => {
    const { filename, size } = await receiveFile(request, path, limit);
    return use({ path, filename }, size);
  });
}

/** Streams the file to `path`, never holding it in memory. */
async function receiveFile(request: Request, path: string, limit: number): Promise<{ filename: string; size: number }> {
  const tooLarge = () => new AppError("too_large", tooLargeFor("The file", limit));
  if (Number(request.headers.get("Content-Length")) > limit + ROOM_FOR_FORM_HEADERS) throw tooLarge();
  const contentType = request.headers.get("Content-Type") ?? "";
  if (!request.body || !/^multipart\/form-data;.*boundary=./i.test(contentType)) throw noFile();

  const body = Readable.fromWeb(request.body as ReadableStream);
  let saved: Promise<{ filename: string; size: number }> | undefined;
  try {
    const form = busboy({
      headers: { "content-type": contentType },
      defParamCharset: "utf8",
      preservePath: true,
      limits: { fileSize: limit + 1, files: 1, fields: 0 },
    });
    await new Promise((resolve, reject) => {
      form.on("file", (field, content, { filename }) => {
        if (field !== "file") return void content.on("error", reject).resume();
        content.on("limit", () => reject(tooLarge()));
        const output = createWriteStream(path, { mode: 0o600, flush: true });
        saved = pipeline(content, output).then(() => ({ filename: tidyName(filename), size: output.bytesWritten }));
        saved.catch(reject);
      });
      form.on("filesLimit", () => reject(invalidField("file", "Send one file in each request.")));
      form.on("error", reject).on("close", resolve);
      body.on("error", reject).pipe(form);
    }).finally(() => {
      // The sender reads our answer only once it has finished sending.
      body.unpipe(form).resume();
      form.destroy();
    });
  } catch (error) {
    await saved?.catch(() => {});
    const isDiskFault = (error as NodeJS.ErrnoException).syscall !== undefined && codeOf(error) !== "ECONNRESET";
    if (error instanceof AppError || isDiskFault) throw error;
    throw invalidField("file", "The upload was cut off or malformed. Please try again.");
  }
  if (!saved) throw noFile();
  return saved;
}

/** The name as the user knows it. It is shown and offered on download, and never used as a path. */
function tidyName(filename: string | undefined): string {
  // Browsers send a quotation mark in a name as %22.
  const name =
    storable(filename ?? "")
      .replaceAll("%22", '"')
      .replace(/\p{Cc}/gu, "")
      .normalize("NFC")
      .trim() || "file";
  return name.length > LONGEST_NAME ? storable(`${name.slice(0, LONGEST_NAME - 11)}…${name.slice(-10)}`) : name;
}
