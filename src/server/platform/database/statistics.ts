import { sql } from "kysely";
import type { Log } from "../log.ts";
import type { Database } from "./connect.ts";

const EVERY_MS = 60_000;
/** Measures each table that has no statistics or has grown tenfold: sqlite.org/pragma.html#pragma_optimize */
const OPTIMIZE = sql`pragma optimize = 0x10002`;

/**
 * Without statistics, SQLite takes the workspace's index for a narrow one, and reads all its findings to find a
 * client's. PostgreSQL gathers them by itself. Returns the function that stops it.
 */
export function keepStatistics({ type, db }: Database, log: Log): () => void {
  function refresh(): void {
    if (type === "sqlite") OPTIMIZE.execute(db).catch((err) => log.warn({ err }, "cannot refresh the statistics"));
  }
  const timer = setInterval(refresh, EVERY_MS);
  refresh();
  return () => clearInterval(timer);
}
