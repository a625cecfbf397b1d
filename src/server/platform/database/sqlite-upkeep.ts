import { sql } from "kysely";
import type { Log } from "../log.ts";
import { HOUR_MS, keepDoing } from "../upkeep.ts";
import type { Db } from "./tables.ts";
import { tidyIndex } from "./trigram-index.ts";

/**
 * Measures each table that has no statistics or has grown tenfold: sqlite.org/pragma.html#pragma_optimize
 * Without them, SQLite takes the workspace's index for a narrow one, and reads all its findings to find a client's.
 */
const OPTIMIZE = sql`pragma optimize = 0x10002`;

/** What PostgreSQL does by itself. Returns the function that stops it. */
export function keepSqliteFit(db: Db, log: Log): () => Promise<unknown> {
  const stops = [
    keepDoing("refresh the statistics", 60_000, log, () => OPTIMIZE.execute(db)),
    keepDoing("tidy the search index", HOUR_MS, log, (stopping) => tidyIndex(db, stopping)),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
