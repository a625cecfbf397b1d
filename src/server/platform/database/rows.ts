import { setImmediate } from "node:timers/promises";
import { type Kysely, sql } from "kysely";
import { messageOf } from "../errors.ts";
import type { Database } from "./connect.ts";
import { batches } from "./lists.ts";
import type { TableShape } from "./schema.ts";
import type { Db } from "./tables.ts";

// Whole tables, in values that both databases take: those that SQLite stores. A boolean is 0 or 1, and JSON is text.

export type Row = Record<string, unknown>;
export type AnyDb = Kysely<Record<string, Row>>;
type Rows = Iterable<Row> | AsyncIterable<Row>;

const ROWS_AT_ONCE = 100;

export const untyped = <Tables>(db: Kysely<Tables>) => db as unknown as AnyDb & Kysely<unknown>;

export function plainValue(value: unknown): unknown {
  if (typeof value === "boolean") return Number(value);
  if (value instanceof Date) return value.toISOString();
  return typeof value === "object" && value !== null && !Buffer.isBuffer(value) ? JSON.stringify(value) : value;
}

export const mapValues = (row: Row, change: (value: unknown, column: string) => unknown): Row =>
  Object.fromEntries(Object.entries(row).map(([column, value]) => [column, change(value, column)]));

/** All that `read` sees is of one moment, and nobody who writes waits for it. */
export function inSnapshot<Result>(db: Db, read: (trx: Db) => Promise<Result>): Promise<Result> {
  // SQLite ignores the level: its transactions always are.
  return db.transaction().setIsolationLevel("repeatable read").execute(read);
}

/** A few at a time, so that a table of any size fits in memory. On PostgreSQL it needs a transaction. */
export async function* rowsOf(db: AnyDb, type: Database["type"], { name, columns }: TableShape): AsyncGenerator<Row> {
  const query = db.selectFrom(name).select(columns);
  if (type === "sqlite") return yield* query.stream();
  await sql`declare all_rows no scroll cursor for ${query}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from all_rows`.execute(db);
    if (rows.length === 0) break;
    for (const row of rows) yield mapValues(row, plainValue);
  }
  await sql`close all_rows`.execute(db);
}

export const whereKey = ({ key }: TableShape, row: Row) => Object.fromEntries(key.map((each) => [each, row[each]]));

/** Adds each table's rows. With `overwrite`, a row takes the place of the one that has its key. */
export async function insertRows(
  db: AnyDb,
  tables: TableShape[],
  rowsFor: (table: TableShape) => Rows,
  { overwrite = false } = {},
): Promise<void> {
  const links: { table: TableShape; key: Row; values: Row }[] = [];
  for (const [place, table] of tables.entries()) {
    const notYetThere = tables.slice(place).map(({ name }) => name);
    const forward = table.references.filter((each) => notYetThere.includes(each.table)).map(({ column }) => column);
    let pending: Row[] = [];
    for await (const row of rowsFor(table)) {
      const held = forward.filter((column) => row[column] != null);
      const heldAs = (value: (column: string) => unknown) =>
        Object.fromEntries(held.map((each) => [each, value(each)]));
      if (held.length > 0) links.push({ table, key: whereKey(table, row), values: heldAs((column) => row[column]) });
      if (pending.push({ ...row, ...heldAs(() => null) }) < ROWS_AT_ONCE) continue;
      await insert(db, table, pending, overwrite);
      pending = [];
    }
    if (pending.length > 0) await insert(db, table, pending, overwrite);
  }
  for (const batch of batches(links, ROWS_AT_ONCE)) {
    for (const { table, key, values } of batch)
      await db
        .updateTable(table.name)
        .set(values)
        .where((eb) => eb.and(key))
        .execute();
    await setImmediate();
  }
}

async function insert(db: AnyDb, { name, key, columns }: TableShape, rows: Row[], overwrite: boolean): Promise<void> {
  const incoming = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
  await db
    .insertInto(name)
    .values(rows)
    .$if(overwrite, (query) => query.onConflict((conflict) => conflict.columns(key).doUpdateSet(incoming)))
    .execute()
    .catch((cause) => Promise.reject(new Error(`${name}: ${messageOf(cause)}`, { cause })));
  // SQLite's driver never yields.
  await setImmediate();
}
