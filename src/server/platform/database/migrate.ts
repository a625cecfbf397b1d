import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Kysely, sql } from "kysely";
import { messageOf } from "../errors.ts";
import { COLUMN_TYPES, type Migration } from "./column-types.ts";
import type { Database } from "./connect.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import { now } from "./values.ts";

const ADVISORY_LOCK = 0x6d757374;

// Kysely's own migrator does not roll a failed migration back on SQLite.
export async function migrate(database: Database, migrations: Record<string, Migration> = MIGRATIONS): Promise<void> {
  await (database.raw as Kysely<unknown>).connection().execute(async (connection) => {
    const isSqlite = database.type === "sqlite";
    // With foreign keys on, rebuilding a SQLite table would delete its children.
    await (isSqlite ? sql`pragma foreign_keys = off` : sql`select pg_advisory_lock(${ADVISORY_LOCK})`).execute(
      connection,
    );
    try {
      const applied = await appliedMigrations(connection, database.type);
      refuseNewer(applied, migrations);
      await sql`create table if not exists migrations (name text primary key, applied_at text not null)`.execute(
        connection,
      );
      const pending = Object.entries(migrations).filter(([name]) => !applied.includes(name));
      if (isSqlite && !database.isScratch && pending[0] && applied.length > 0)
        await copyFile(connection, database.file, pending[0][0]);
      for (const [name, migration] of pending) await apply(connection, database.type, name, migration);
    } finally {
      await (isSqlite ? sql`pragma foreign_keys = on` : sql`select pg_advisory_unlock_all()`).execute(connection);
    }
  });
}

/** For a change to PostgreSQL's schema that is not a migration of ours, when several processes start together. */
export function oneAtATime<Result>({ raw }: Database, change: () => Promise<Result>): Promise<Result> {
  return raw.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(${ADVISORY_LOCK})`.execute(trx);
    return change();
  });
}

export async function appliedMigrations(db: Kysely<unknown>, type: Database["type"]): Promise<string[]> {
  const listed =
    type === "sqlite"
      ? sql`select 1 from sqlite_schema where name = 'migrations'`
      : sql`select 1 where to_regclass('migrations') is not null`;
  if ((await listed.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  return rows.map((row) => row.name);
}

export function refuseNewer(applied: string[], migrations: Record<string, Migration> = MIGRATIONS): void {
  if (applied.some((name) => !(name in migrations)))
    throw new Error("This data was written by a newer Muster. Upgrade Muster to open it; nothing was changed.");
}

async function copyFile(db: Kysely<unknown>, file: string, nextMigration: string): Promise<void> {
  const copy = join(dirname(file), "before-upgrade", `${nextMigration}.db`);
  mkdirSync(dirname(copy), { recursive: true });
  rmSync(copy, { force: true });
  await sql`vacuum into ${copy}`.execute(db);
}

async function apply(db: Kysely<unknown>, type: Database["type"], name: string, migration: Migration): Promise<void> {
  try {
    await db.transaction().execute(async (trx) => {
      await migration(trx, COLUMN_TYPES[type]);
      if (type === "sqlite" && (await sql`pragma foreign_key_check`.execute(trx)).rows.length > 0) {
        throw new Error("it left records that point to nothing");
      }
      await sql`insert into migrations (name, applied_at) values (${name}, ${now()})`.execute(trx);
    });
  } catch (error) {
    throw new Error(`Migration ${name} failed and was undone: ${messageOf(error)}`, { cause: error });
  }
}
