import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { MIGRATIONS } from "../database/migrations/index.ts";
import { AppError, messageOf } from "../errors.ts";
import { saveTo } from "../storage/storage.ts";
import { AGE_MARK, decrypted } from "./encryption.ts";
import { CHECKSUMS, damaged, ENTRY_NAME, ENTRY_OVERHEAD, FORMAT, MANIFEST, type Manifest, manifest } from "./format.ts";

export interface Unpacked {
  manifest: Manifest;
  folder: string;
  /** By name, in the archive's order. */
  entries: Map<string, { path: string; size: number; sha256: string }>;
}

interface Expectations {
  kind: Manifest["kind"];
  /** Asked only if the archive is encrypted. */
  passphrase(): Promise<string>;
  /** Sees each entry before it is read, and throws to refuse the archive. */
  admit?(name: string, size: number): void;
}

const LONGEST_MANIFEST = 1024 * 1024;
/** Room for what is read ahead, and for the zeros that end a tar. */
const SLACK = 1024 * 1024;
const GZIP_MARK = "\x1f\x8b";

const refusal = (message: string) => new AppError("unreadable_file", message);
const notOurs = () => refusal("This file is not one of Muster's archives.");

const OTHER_KIND = {
  backup: "This is one client's export, not a backup. Import it on the Clients page.",
  client: "This is a backup of a whole server, not one client's export. It is read with “muster restore”.",
};

/** Unpacks the archive into `folder` and checks all of it. No name in it is ever used as a path. */
export async function unpack(path: string, folder: string, expected: Expectations): Promise<Unpacked> {
  const start = await startOf(path);
  if (start !== AGE_MARK && !start.startsWith(GZIP_MARK)) throw notOurs();
  const passphrase = start === AGE_MARK ? await expected.passphrase() : undefined;

  // Whatever lies between the entries is refused as soon as it is more than they account for.
  let room = SLACK;
  async function* withinRoom(bytes: AsyncIterable<Uint8Array>) {
    for await (const chunk of bytes) {
      room -= chunk.length;
      if (room < 0) throw damaged("it holds bytes that belong to no entry");
      yield chunk;
    }
  }
  function admit(name: string, size: number): void {
    expected.admit?.(name, size);
    room += size + ENTRY_OVERHEAD;
  }

  const tar = extract();
  const faults: unknown[] = [];
  function stop(error: Error): undefined {
    faults.push(error);
    tar.destroy(error);
  }
  const [unpacked] = await Promise.all([
    saveEntries(tar, folder, { ...expected, admit }).catch(stop),
    pipeline(
      createReadStream(path),
      (bytes) => (passphrase === undefined ? bytes : decrypted(bytes, passphrase)),
      createGunzip(),
      withinRoom,
      tar,
    ).catch(stop),
  ]);
  if (unpacked && faults.length === 0) return unpacked;
  const isExplained = (error: unknown) => error instanceof AppError || (error as NodeJS.ErrnoException).syscall;
  throw faults.find(isExplained) ?? damaged(messageOf(faults[0]).toLowerCase());
}

async function startOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(AGE_MARK.length)).finally(() => file.close());
  return buffer.toString("latin1");
}

async function saveEntries(tar: ReturnType<typeof extract>, folder: string, expected: Expectations): Promise<Unpacked> {
  const entries: Unpacked["entries"] = new Map();
  const sums = createHash("sha256");
  let about: Manifest | undefined;
  let isVouchedFor = false;

  for await (const entry of tar) {
    const { name, type, size = 0 } = entry.header;
    if (!about && (name !== MANIFEST || size > LONGEST_MANIFEST)) throw notOurs();
    const isKnown = !about || name === CHECKSUMS || ENTRY_NAME.test(name);
    if (!isKnown || type !== "file" || entries.has(name) || isVouchedFor)
      throw damaged(`${JSON.stringify(name.slice(0, 100))} does not belong in it`);
    expected.admit?.(name, size);

    const path = join(folder, String(entries.size));
    const digest = await saveWithDigest(path, entry as AsyncIterable<Uint8Array>);
    entries.set(name, { path, size, sha256: digest });
    about ??= manifestIn(await readFile(path, "utf8"), expected.kind);
    if (name !== CHECKSUMS) sums.update(`${digest}  ${name}\n`);
    else if (digest === sums.digest("hex")) isVouchedFor = true;
    else throw damaged("its content does not match its checksums");
  }
  if (!about) throw notOurs();
  if (!isVouchedFor) throw damaged("it ends before its checksums");
  return { manifest: about, folder, entries };
}

async function saveWithDigest(path: string, content: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  async function* hashed() {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await saveTo(path, hashed());
  return hash.digest("hex");
}

function manifestIn(text: string, kind: Manifest["kind"]): Manifest {
  const given = JSON.parse(text);
  const { data } = manifest.safeParse(given);
  if (given?.format > FORMAT || data?.migrations.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    throw refusal("This archive was written by a newer Muster. Upgrade Muster to read it.");
  if (!data) throw damaged("its manifest cannot be read");
  if (data.kind !== kind) throw refusal(OTHER_KIND[kind]);
  return data;
}
