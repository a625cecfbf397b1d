import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Config } from "../config.ts";
import { diskStore } from "./disk.ts";

export type Storage = Awaited<ReturnType<typeof openStorage>>;

const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** A restore runs alone, so whoever else finds its folder may remove it at once. It holds a backup in the clear. */
export const RESTORING = "restoring";

export const saveTo = (path: string, content: AsyncIterable<Uint8Array>) =>
  pipeline(content, createWriteStream(path, { mode: 0o600, flush: true }));

/** Users' files, in `DATA_DIR/files` or S3. A key is a relative path that the server makes, never a user's text. */
export async function openStorage({ dataDir, databaseUrl, s3 }: Config) {
  const store = s3 ? (await import("./s3.ts")).s3Store(s3) : diskStore(join(dataDir, "files"));
  const incoming = join(dataDir, "incoming");

  /** Lends a path for a file that is still arriving. Whatever is left there afterwards is removed. */
  async function withIncomingFile<Result>(
    use: (path: string) => Promise<Result>,
    name: string = randomUUID(),
  ): Promise<Result> {
    const path = join(incoming, name);
    try {
      return await use(path);
    } finally {
      await rm(path, { force: true, recursive: true });
    }
  }

  /** Lends a path at which another process can read these bytes. */
  const withBytes = <Result>(bytes: Uint8Array, use: (path: string) => Promise<Result>) =>
    withIncomingFile(async (path) => {
      await writeFile(path, bytes, { mode: 0o600, flush: true });
      return use(path);
    });

  const read = async (key: string) => (await store.open(key)).content;

  return {
    withIncomingFile,
    withBytes,
    read,
    put: store.put,
    open: store.open,
    remove: store.remove,
    has: store.has,
    write: (key: string, bytes: Uint8Array) => withBytes(bytes, (path) => store.put(key, path)),

    withIncomingFolder: <Result>(use: (folder: string) => Promise<Result>, name?: string) =>
      withIncomingFile(async (folder) => {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        return use(folder);
      }, name),

    /** Throws one line that names the setting, if the store cannot be used. */
    check: async () => store.check?.(),

    /** Clears away what a killed process left. On PostgreSQL, another server's uploads may still be arriving. */
    async clearIncoming(): Promise<void> {
      await mkdir(incoming, { recursive: true, mode: 0o700 });
      await rm(join(incoming, RESTORING), { force: true, recursive: true });
      await removeOlderThan(incoming, databaseUrl ? Date.now() - ABANDONED_AFTER_MS : Number.POSITIVE_INFINITY);
    },

    /** Lends a path at which another process can read the file. */
    withLocalFile<Result>(key: string, use: (path: string) => Promise<Result>): Promise<Result> {
      if (store.pathOf) return use(store.pathOf(key));
      return withIncomingFile(async (path) => {
        await saveTo(path, await read(key));
        return use(path);
      });
    },
  };
}

async function removeOlderThan(folder: string, cutoff: number): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const file = await stat(path).catch(() => undefined);
    if (file && file.mtimeMs < cutoff) await rm(path, { force: true, recursive: true });
  }
}
