import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";
import type { Row } from "../database/rows.ts";
import { now } from "../database/values.ts";
import { VERSION } from "../paths.ts";
import { encrypted } from "./encryption.ts";
import { CHECKSUMS, FORMAT, lineOf, MANIFEST, type Manifest, recordsEntry } from "./format.ts";

export interface Entry {
  name: string;
  size: number;
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** Tar must be told a size beforehand, so a table is written in parts that fit in memory. */
const PART_LENGTH = 1024 * 1024;

export function textEntry(name: string, text: string): Entry {
  const content = Buffer.from(text);
  return { name, size: content.length, content: [content] };
}

export async function* tableEntries(table: string, rows: Iterable<Row> | AsyncIterable<Row>): AsyncGenerator<Entry> {
  let [text, part] = ["", 0];
  for await (const row of rows) {
    text += lineOf(row);
    if (text.length < PART_LENGTH) continue;
    yield textEntry(recordsEntry(table, ++part), text);
    text = "";
  }
  if (text) yield textEntry(recordsEntry(table, ++part), text);
}

/** Streams the entries to `path`, between a manifest and their checksums. */
export async function writeArchive(
  path: string,
  about: Pick<Manifest, "kind" | "migrations">,
  entries: AsyncIterable<Entry>,
  passphrase?: string,
): Promise<void> {
  const tar = pack();
  const sums: string[] = [];

  async function add({ name, size, content }: Entry): Promise<void> {
    const hash = createHash("sha256");
    async function* hashed() {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(Readable.from(hashed()), tar.entry({ name, size, mode: 0o600 }));
    sums.push(`${hash.digest("hex")}  ${name}\n`);
  }

  async function fill(): Promise<void> {
    const manifest: Manifest = { format: FORMAT, muster: VERSION, created_at: now(), ...about };
    await add(textEntry(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`));
    for await (const entry of entries) await add(entry);
    await add(textEntry(CHECKSUMS, sums.join("")));
    tar.finalize();
  }

  // The fastest level: most of the bytes are documents that are compressed already.
  const saving = pipeline(
    tar,
    createGzip({ level: 1 }),
    (packed) => (passphrase ? encrypted(packed, passphrase) : packed),
    createWriteStream(path, { mode: 0o600, flush: true }),
  );
  // Both are waited for, and the fault that came first is the cause of the other.
  const faults: Error[] = [];
  const stop = (error: Error) => tar.destroy(faults[faults.push(error) - 1]);
  await Promise.all([fill().catch(stop), saving.catch(stop)]);
  if (faults[0]) throw faults[0];
}
