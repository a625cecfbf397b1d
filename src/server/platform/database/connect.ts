import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Kysely, PostgresDialect, SqliteDialect, sql } from "kysely";
import type { Pool } from "pg";
import type { Config } from "../config.ts";
import { messageOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { configFor, DriverWithSpareReader } from "./sqlite-driver.ts";
import type { Db, Tables } from "./tables.ts";
import { BooleanAwareSqliteCompiler, postgresResults, sqliteResults } from "./values.ts";

export type Database = {
  db: Db;
  /** Without our conversions: Better Auth makes its own. */
  raw: Db;
} & ({ type: "postgres"; pool: Pool } | { type: "sqlite"; file: string; isScratch?: boolean });

export function connect(config: Config, log: Log): Promise<Database> {
  return config.databaseUrl
    ? connectPostgres(config.databaseUrl, log)
    : openSqlite(sqliteFileIn(config.dataDir), LASTING);
}

const PATIENCE_MS = 3_000;

export const isReachable = (db: Db): Promise<boolean> =>
  Promise.race([sql`select 1`.execute(db).then(Boolean, () => false), setTimeout(PATIENCE_MS, false, { ref: false })]);

export const cannotConnect = (error: unknown) =>
  new Error(`Cannot connect to the database in DATABASE_URL: ${messageOf(error) || "no answer"}`);

export const sqliteFileIn = (dataDir: string) => join(dataDir, "muster.db");

/** Lets one connection read while another writes. */
const WITH_LOG = "journal_mode = WAL";
/** Without the last, what was deleted stays readable in the file's free pages. */
const LASTING = [WITH_LOG, "synchronous = FULL", "secure_delete = ON"];

export async function openSqlite(file: string, pragmas: string[]): Promise<Database> {
  const { default: Sqlite } = await import("better-sqlite3");
  const database = new Sqlite(file);
  for (const pragma of [...pragmas, "foreign_keys = ON"]) database.pragma(pragma);
  const dialect = new SqliteDialect(configFor(database));
  if (pragmas.includes(WITH_LOG))
    dialect.createDriver = () => new DriverWithSpareReader(database, () => new Sqlite(file, { readonly: true }));
  dialect.createQueryCompiler = () => new BooleanAwareSqliteCompiler();
  const raw = new Kysely<Tables>({ dialect });
  return { type: "sqlite", file, raw, db: raw.withPlugin(sqliteResults) };
}

async function connectPostgres(connectionString: string, log: Log): Promise<Database> {
  const { default: pg } = await import("pg");
  // Counts arrive as 64-bit integers, which the driver would hand over as text.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A connection that breaks emits an error, which would end the process if nobody listened.
  pool.on("connect", (client) => client.on("error", (err) => log.warn({ err }, "database connection lost")));
  pool.on("error", () => {});
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    throw cannotConnect(error);
  }
  const raw = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return { type: "postgres", pool, raw, db: raw.withPlugin(postgresResults) };
}
