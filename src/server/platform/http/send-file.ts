import { Readable } from "node:stream";
import { create as contentDisposition } from "content-disposition";
import type { Context } from "hono";
import { AppError, codeOf } from "../errors.ts";
import type { ApiEnv } from "./api.ts";

type Described = { filename: string; mime: string; size: number };

export async function sendStoredFile(c: Context<ApiEnv>, key: string, file: Described) {
  const content = await c.var.platform.storage.read(key).catch((error) => {
    throw codeOf(error) === "ENOENT"
      ? new AppError("not_found", "The file is missing from the server's storage.")
      : error;
  });
  return sendDownload(c, content, file);
}

/** Always as a download, so that a browser never runs what a user uploaded. */
export function sendDownload(c: Context<ApiEnv>, content: Readable, { filename, mime, size }: Described) {
  return c.body(Readable.toWeb(content) as ReadableStream, 200, {
    "Content-Type": mime,
    "Content-Length": String(size),
    "Content-Disposition": contentDisposition(filename.replace(/[/\\]/g, "_")),
  });
}
