import { open } from "node:fs/promises";
import { replay } from "../../../engines/run/apply.ts";
import { fileEntry } from "../../platform/archive/format.ts";
import { type Entry, tableEntries, writeArchive } from "../../platform/archive/write.ts";
import { MIGRATIONS } from "../../platform/database/migrations/index.ts";
import { inSnapshot, mapValues, plainValue, type Row, untyped } from "../../platform/database/rows.ts";
import type { Db } from "../../platform/database/tables.ts";
import { AppError, codeOf } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { holdingFiles } from "../../platform/lock.ts";
import type { Platform } from "../../platform/platform.ts";
import { keysNamedBy } from "../../platform/storage/keys.ts";
import type { Storage } from "../../platform/storage/storage.ts";
import { getClient } from "../clients/queries.ts";
import { withSecretBallots } from "../runs/ballots.ts";
import { eventsAfter, findRun } from "../runs/store.ts";
import { entryCounter, rowCounter } from "./limits.ts";
import { originsOf, type Records, recordsOf, travellingTables, travels, withIds } from "./records.ts";

/** The archive is written whole before any of it is sent, so that a fault is an error and not a cut file. */
export function exportClient({ config, storage }: Platform, scope: Scope, id: string) {
  return storage.withIncomingFile(async (path) => {
    const name = await holdingFiles(config, async () => {
      const { name, tables, origins } = await inSnapshot(scope.db, (db) => gather({ ...scope, db }, id));
      const about = { kind: "client" as const, migrations: Object.keys(MIGRATIONS) };
      await writeArchive(path, about, withinLimits(entriesOf(storage, tables, origins)));
      return name;
    });
    // An open file can still be read once it is removed.
    const file = await open(path);
    return { name, size: (await file.stat()).size, content: file.createReadStream() };
  });
}

async function gather(scope: Scope, id: string) {
  const { db, workspaceId } = scope;
  const { name } = await getClient(scope, id);
  const records = await recordsOf(db, id);
  records.run_events = await anonymousEvents(db, records.runs);
  records.runs = records.runs.map((run) => ({ ...run, join_code: null, screen_key: "", ballot_key: "" }));

  // Only enough of these two for the records to point to. By its address, a user is known again elsewhere.
  const userIds = await cutOutsideLinks(records);
  const user = await untyped(db)
    .selectFrom("user")
    .select(["id", "name", "email", "createdAt", "createdAt as updatedAt"])
    .where((eb) => eb.or([...userIds].map((userId) => eb("id", "=", userId))))
    .execute();
  const organization = await db
    .selectFrom("organization")
    .select(["id", "name", "slug", "createdAt"])
    .where("id", "=", workspaceId)
    .execute();
  const tables = { organization, user: user.map((each) => ({ ...each, emailVerified: 0 })), ...records };
  return { name, tables, origins: await originsOf(db, id) };
}

/** Empties links to what stays behind, such as an exercise that has moved to another client. Gives the users named. */
async function cutOutsideLinks(records: Records): Promise<Set<unknown>> {
  const userIds = new Set<unknown>();
  for (const { name, references } of await travellingTables()) {
    for (const { column, table, isOptional } of references) {
      const taken = new Set(travels(table) ? records[table].map((row) => row.id) : []);
      for (const row of records[name]) {
        if (table === "user") userIds.add(row[column]);
        else if (isOptional && !taken.has(row[column])) row[column] = null;
      }
    }
  }
  userIds.delete(null);
  return userIds;
}

async function anonymousEvents(db: Db, runs: Row[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { id } of runs) {
    const [run, events] = [await findRun(db, String(id)), await eventsAfter(db, String(id), 0)];
    const kept = run ? withSecretBallots(events, replay(run.script.steps, events), run.ballot_key) : [];
    for (const [place, { at, by, action }] of kept.entries())
      rows.push(mapValues({ run_id: id, number: place + 1, at, actor: by, action }, plainValue));
  }
  return rows;
}

async function* entriesOf(storage: Storage, tables: Record<string, Row[]>, origins: Map<string, string>) {
  for (const [table, rows] of Object.entries(tables)) {
    yield* tableEntries(
      table,
      rows.map((row) => withIds(row, origins)),
    );
  }
  rowCounter()(Object.values(tables).reduce((total, rows) => total + rows.length, 0));
  for (const [table, rows] of Object.entries(tables)) {
    for (const row of rows) {
      for (const key of keysNamedBy(table, row)) {
        const file = await storage.open(key).catch((error) => {
          if (codeOf(error) !== "ENOENT") throw error;
          const message = `The file of “${row.filename ?? row.name}” is missing from the server's storage. Delete its record, and export again.`;
          throw new AppError("conflict", message);
        });
        try {
          yield { name: fileEntry(String(withIds({ key }, origins).key)), ...file };
        } finally {
          file.content.destroy();
        }
      }
    }
  }
}

async function* withinLimits(entries: AsyncIterable<Entry>): AsyncGenerator<Entry> {
  const count = entryCounter();
  // The manifest and the checksums.
  for (const name of ["", ""]) count(name, 8_192);
  for await (const entry of entries) {
    count(entry.name, entry.size);
    yield entry;
  }
}
