import { readFile } from "node:fs/promises";
import { damaged, fileEntry, type Manifest, SECRET } from "../archive/format.ts";
import { withRecords } from "../archive/records.ts";
import { type Unpacked, unpack } from "../archive/unpack.ts";
import type { Config } from "../config.ts";
import { connect, type Database } from "../database/connect.ts";
import { batches } from "../database/lists.ts";
import { appliedMigrations, migrate, refuseNewer } from "../database/migrate.ts";
import { inSnapshot, insertRows, rowsOf, untyped } from "../database/rows.ts";
import { currentTables, tablesAfter } from "../database/scratch.ts";
import type { Db } from "../database/tables.ts";
import { type JobPayloads, queueIn } from "../jobs.ts";
import { alone } from "../lock.ts";
import { createLog } from "../log.ts";
import { fingerprintOf, stageSecret } from "../secret.ts";
import { keysNamedBy, TABLES_WITH_FILES } from "../storage/keys.ts";
import { openStorage, RESTORING, type Storage } from "../storage/storage.ts";
import type { Tally } from "./back-up.ts";

interface Options {
  passphrase(): Promise<string>;
  /** Whatever the database holds is deleted. */
  replace?: boolean;
}

/** Every other record belongs to one of these. */
const SIGNS_OF_USE = ["user", "organization", "enquiries"];

/** Does all that a restore does before it writes. It may run beside a server. */
export async function checkBackup(config: Config, path: string, options: Options): Promise<Manifest & Tally> {
  const storage = await openStorage(config);
  return storage.withIncomingFolder((folder) => withBackup(path, folder, options, async ({ summary }) => summary));
}

/** The files go in first. One transaction then swaps the records, so that the data is all old or all new. */
export function restore(config: Config, path: string, options: Options): Promise<Manifest & Tally> {
  async function install(backup: Backup, storage: Storage) {
    if (config.secret && config.secret !== backup.secret)
      throw new Error("SECRET is not this backup's secret. Restore without it, and then take it from DATA_DIR/secret.");
    const target = await connect(config, createLog(config));
    try {
      if ((await holdsData(target)) && !options.replace)
        throw new Error("There is data here already. Add --replace to delete it, and put the backup in its place.");
      await storage.check();
      await migrate(target);
      await putInPlace(config, backup, target, storage);
      return backup.summary;
    } finally {
      await target.raw.destroy();
    }
  }
  return alone(config, async () => {
    const storage = await openStorage(config);
    await storage.clearIncoming();
    const unpackIn = (folder: string) => withBackup(path, folder, options, (backup) => install(backup, storage));
    return storage.withIncomingFolder(unpackIn, RESTORING);
  });
}

interface Backup {
  summary: Manifest & Tally;
  secret: string;
  records: Database;
  /** Each file's place on this disk, by its key. */
  files: Map<string, string>;
}

async function withBackup<Result>(
  path: string,
  folder: string,
  { passphrase }: Options,
  use: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const archive = await unpack(path, folder, { kind: "backup", passphrase });
  const secret = await secretIn(archive);
  let count = 0;
  async function withFiles(records: Database): Promise<Result> {
    const [files, missing] = [new Map<string, string>(), [] as string[]];
    for (const key of await keysIn(records)) {
      const entry = archive.entries.get(fileEntry(key));
      if (entry) files.set(key, entry.path);
      else missing.push(key);
    }
    return use({
      summary: { ...archive.manifest, records: count, files: files.size, missing },
      secret,
      records,
      files,
    });
  }
  return withRecords(archive, withFiles, () => void count++);
}

async function secretIn({ entries }: Unpacked): Promise<string> {
  const entry = entries.get(SECRET);
  if (!entry) throw damaged("it has no secret");
  return readFile(entry.path, "utf8");
}

async function holdsData({ raw, type }: Database): Promise<boolean> {
  const applied = await appliedMigrations(untyped(raw), type);
  refuseNewer(applied);
  for (const { name } of await tablesAfter(applied)) {
    const hasRows = async () => (await untyped(raw).selectFrom(name).selectAll().limit(1).execute()).length > 0;
    if (SIGNS_OF_USE.includes(name) && (await hasRows())) return true;
  }
  return false;
}

async function keysIn(database: Database): Promise<Set<string>> {
  const tables = (await currentTables()).filter(({ name }) => TABLES_WITH_FILES.includes(name));
  return inSnapshot(database.raw, async (trx) => {
    const keys = new Set<string>();
    for (const table of tables)
      for await (const row of rowsOf(untyped(trx), database.type, table))
        for (const key of keysNamedBy(table.name, row)) keys.add(key);
    return keys;
  });
}

async function queueRemoval(db: Db, keys: string[]): Promise<void> {
  for (const batch of batches(keys)) await queueIn(db).add("remove-files", { keys: batch });
}

async function putInPlace(config: Config, { secret, records, files }: Backup, target: Database, storage: Storage) {
  const { db } = target;
  const inUse = await keysIn(target);
  const removals = await db.selectFrom("jobs").select("payload").where("kind", "=", "remove-files").execute();
  const doomed = removals.flatMap(({ payload }) => (payload as JobPayloads["remove-files"]).keys);
  const obsolete = [...new Set([...inUse, ...doomed])].filter((key) => !files.has(key));

  // Should this go no further, the next server takes away the files that were not in the store before.
  const added: string[] = [];
  for (const key of files.keys()) if (!inUse.has(key) && !(await storage.has(key))) added.push(key);
  await queueRemoval(db, added);
  for (const [key, path] of files) await storage.put(key, path);
  const adoptSecret = config.secret ? undefined : stageSecret(config, secret);

  const tables = await currentTables();
  await db.transaction().execute(async (trx) => {
    for (const { name } of tables.toReversed()) await untyped(trx).deleteFrom(name).execute();
    await insertRows(untyped(trx), tables, (table) => rowsOf(untyped(records.raw), "sqlite", table));
    await trx
      .updateTable("instance")
      .set({ secret_fingerprint: fingerprintOf(secret) })
      .execute();
    await queueRemoval(trx, obsolete);
  });
  adoptSecret?.();
}
