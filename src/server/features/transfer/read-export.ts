import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import type { IssuedFile } from "../../../model/issued.ts";
import { LIMITS } from "../../../model/limits.ts";
import { storable } from "../../../model/text.ts";
import { damaged, fileEntry } from "../../platform/archive/format.ts";
import { withRecords } from "../../platform/archive/records.ts";
import { type Unpacked, unpack } from "../../platform/archive/unpack.ts";
import { batches } from "../../platform/database/lists.ts";
import { mapValues, plainValue, type Row, untyped } from "../../platform/database/rows.ts";
import type { Db } from "../../platform/database/tables.ts";
import { AppError } from "../../platform/errors.ts";
import { keysNamedBy } from "../../platform/storage/keys.ts";
import { entryCounter, rowCounter } from "./limits.ts";
import { type Records, type TravellingTable, travellingTables } from "./records.ts";
import { REPORT_DETAILS, TRAVELS } from "./tables.ts";

// Anyone can write such a file, with its checksums, so nothing in it is trusted.

export interface ClientExport {
  records: Records;
  /** The addresses of the users whom the records name, by id. */
  addresses: Map<unknown, string>;
  /** Where a row's files lie on this disk. */
  pathsOf(table: string, row: Row): string[];
}

/** People come and go, so over a whole run there may be more than the room holds. */
const PEOPLE_EVER = 2 * LIMITS.participants;
const ENCRYPTED = "This file is encrypted, as only a backup of a whole server is. It is read with “muster restore”.";

export async function readExport(path: string, folder: string): Promise<ClientExport> {
  const archive = await unpack(path, folder, {
    kind: "client",
    admit: entryCounter(),
    passphrase: () => Promise.reject(new AppError("unreadable_file", ENCRYPTED)),
  });
  async function read({ db }: { db: Db }): Promise<ClientExport> {
    const records = {} as Records;
    for (const table of await travellingTables()) records[table.name] = await checkedRows(db, table);
    checkCounts(records);
    checkRuns(records);
    checkFiles(records, archive);
    const users = await db.selectFrom("user").select(["id", "email"]).execute();
    return {
      records,
      addresses: new Map(users.map(({ id, email }) => [id, String(email).toLowerCase()])),
      pathsOf: (table, row) => filesOf(archive, table, row).map((file) => file.path),
    };
  }
  return withRecords(archive, read, rowCounter());
}

const plainText = z.string().max(LIMITS.proseLength).nullable();
const toStore = (value: unknown) =>
  plainValue(JSON.parse(JSON.stringify(value, (_, each) => (typeof each === "string" ? storable(each) : each))));

async function checkedRows(db: Db, { name, columns }: TravellingTable): Promise<Row[]> {
  const rules: z.ZodRawShape = { search_text: z.string(), ...TRAVELS[name] };
  const schema = z.object(Object.fromEntries(columns.map((column) => [column, rules[column] ?? plainText])));
  function valid<Value>(rule: z.ZodType<Value>, value: unknown): Value {
    const { data, error } = rule.safeParse(value);
    if (!error) return data;
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw damaged(`${[name, ...path].join(".").slice(0, 100)} is not valid (${message.slice(0, 200)})`);
  }

  const given = await untyped(db)
    .selectFrom(name)
    .select(columns)
    .execute()
    .catch(() => Promise.reject(damaged(`${name} holds JSON that cannot be read`)));
  const rows: Row[] = [];
  for (const batch of batches(given, 100)) {
    for (const each of batch) {
      const row = valid(schema, each);
      if (name === "reports") row.details = valid<unknown>(REPORT_DETAILS[row.kind as "estimate"], row.details);
      const long = columns.find((column) => column !== "search_text" && isTooLong(row[column]));
      if (long)
        throw damaged(`${name}.${long} is longer than ${LIMITS.proseLength.toLocaleString("en-US")} characters`);
      rows.push(mapValues(row, toStore));
    }
    await setImmediate();
  }
  return rows;
}

const isTooLong = (value: unknown) => typeof value === "string" && value.length > LIMITS.proseLength;

function checkCounts(records: Records): void {
  if (records.clients.length !== 1) throw damaged("it must hold exactly one client");
  if (records.actions.length > LIMITS.planActions) throw damaged(`its plan has over ${LIMITS.planActions} actions`);
  const ids = Object.values(records).flatMap((rows) => rows.flatMap((row) => row.id ?? []));
  if (new Set(ids).size < ids.length) throw damaged("two records have the same id");
}

/** A run is replayed whenever it is opened, which must stay quick. */
function checkRuns({ run_events }: Records): void {
  const [counts, last, crowds] = [
    new Map<unknown, number>(),
    new Map<unknown, number>(),
    new Map<string, Set<unknown>>(),
  ];
  for (const { run_id, number, actor, action } of run_events) {
    counts.set(run_id, (counts.get(run_id) ?? 0) + 1);
    last.set(run_id, Math.max(last.get(run_id) ?? 0, Number(number)));
    const { type, step_id, person_id } = JSON.parse(String(action));
    const kind = `${run_id} ${type} ${step_id}`;
    const crowd = (crowds.get(kind) ?? new Set()).add(person_id ?? actor);
    crowds.set(kind, crowd);
    if (crowd.size > PEOPLE_EVER) throw damaged("a run has more participants than Muster allows");
  }
  for (const [run, count] of counts) if (last.get(run) !== count) throw damaged("a run lacks some of its events");
}

function filesOf({ entries }: Unpacked, table: string, row: Row) {
  return keysNamedBy(table, row).map((key) => {
    const file = entries.get(fileEntry(key));
    if (!file) throw damaged("it lacks a file that its records name");
    return file;
  });
}

function checkFiles({ documents, issued_reports }: Records, archive: Unpacked): void {
  const unclaimed = new Set(archive.entries.values());
  function claim(table: string, row: Row, described: { size: unknown; sha256?: string }[]): void {
    for (const [place, file] of filesOf(archive, table, row).entries()) {
      const { size, sha256 = file.sha256 } = described[place] ?? {};
      if (!unclaimed.delete(file) || file.size !== size || file.sha256 !== sha256)
        throw damaged("a file is not the one that its record describes");
    }
  }
  for (const row of documents) claim("documents", row, [{ size: row.file_size }]);
  for (const row of issued_reports) claim("issued_reports", row, JSON.parse(String(row.files)) as IssuedFile[]);
}
