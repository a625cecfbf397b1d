import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { fileEntry, SECRET } from "../archive/format.ts";
import { type Entry, tableEntries, textEntry, writeArchive } from "../archive/write.ts";
import type { Config } from "../config.ts";
import { connect, type Database, sqliteFileIn } from "../database/connect.ts";
import { appliedMigrations, refuseNewer } from "../database/migrate.ts";
import { type AnyDb, inSnapshot, type Row, rowsOf, untyped } from "../database/rows.ts";
import { type TableShape, withDependents } from "../database/schema.ts";
import { tablesAfter } from "../database/scratch.ts";
import { codeOf } from "../errors.ts";
import { holdingFiles } from "../lock.ts";
import { createLog } from "../log.ts";
import { matchingSecret } from "../secret.ts";
import { keysNamedBy } from "../storage/keys.ts";
import { openStorage, type Storage } from "../storage/storage.ts";

/** A restore must not bring back a session or a mailed link that has been ended or used since. */
const NOT_BACKED_UP = ["session", "verification", "rate_limits"];

export interface Tally {
  records: number;
  files: number;
  /** The keys of files that a record names, and that are not there. */
  missing: string[];
}

const nothingIn = (place: string) =>
  new Error(`There is no Muster data in ${place}. Give this command the server's own settings.`);

/** Writes the records as they are at one moment, the files that they name, and the secret. It changes nothing. */
export async function backUp(config: Config, path: string, passphrase?: string): Promise<Tally> {
  if (!config.databaseUrl && !existsSync(sqliteFileIn(config.dataDir))) throw nothingIn(config.dataDir);
  const database = await connect(config, createLog(config));
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const tally = await holdingFiles(config, () => write(config, database, partial, passphrase));
    await rename(partial, path);
    return tally;
  } finally {
    await rm(partial, { force: true });
    await database.raw.destroy();
  }
}

async function write(config: Config, database: Database, path: string, passphrase?: string): Promise<Tally> {
  const storage = await openStorage(config);
  const tally: Tally = { records: 0, files: 0, missing: [] };

  await inSnapshot(database.raw, async (snapshot) => {
    const trx = untyped(snapshot);
    const migrations = await appliedMigrations(trx, database.type);
    if (migrations.length === 0) throw nothingIn("that database");
    refuseNewer(migrations);
    const tables = await tablesAfter(migrations);
    const secret = matchingSecret(config, await fingerprintIn(trx, tables));
    const leftOut = withDependents(tables, NOT_BACKED_UP);
    const keys = new Set<string>();

    async function* kept(table: TableShape): AsyncGenerator<Row> {
      for await (const row of rowsOf(trx, database.type, table)) {
        // Those files are not in the archive, and a server that shares the store may have recorded them since.
        if (table.name === "jobs" && row.kind === "remove-files") continue;
        for (const key of keysNamedBy(table.name, row)) keys.add(key);
        tally.records++;
        yield row;
      }
    }
    async function* entries(): AsyncGenerator<Entry> {
      yield textEntry(SECRET, secret);
      for (const table of tables) if (!leftOut.has(table.name)) yield* tableEntries(table.name, kept(table));
      yield* fileEntries(storage, keys, tally);
    }
    await writeArchive(path, { kind: "backup", migrations }, entries(), passphrase);
  });
  return tally;
}

async function fingerprintIn(db: AnyDb, tables: TableShape[]): Promise<string | null> {
  if (!tables.some(({ name }) => name === "instance")) return null;
  return (await db.selectFrom("instance").selectAll().executeTakeFirstOrThrow()).secret_fingerprint as string | null;
}

async function* fileEntries(storage: Storage, keys: Set<string>, tally: Tally): AsyncGenerator<Entry> {
  for (const key of keys) {
    const file = await storage.open(key).catch((error) => (codeOf(error) === "ENOENT" ? null : Promise.reject(error)));
    if (!file) tally.missing.push(key);
    else {
      tally.files++;
      yield { name: fileEntry(key), ...file };
    }
  }
}
