import { type Database, openSqlite } from "./connect.ts";
import { migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import { untyped } from "./rows.ts";
import { type TableShape, tablesIn } from "./schema.ts";

/** Lends a throwaway SQLite database that has had these migrations and no others. */
export async function withScratch<Result>(
  file: string,
  applied: string[],
  use: (scratch: Database) => Promise<Result>,
): Promise<Result> {
  const scratch = { ...(await openSqlite(file, ["journal_mode = MEMORY", "synchronous = OFF"])), isScratch: true };
  try {
    await migrate(scratch, Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => applied.includes(name))));
    return await use(scratch);
  } finally {
    await scratch.raw.destroy();
  }
}

/** Muster's own tables, whatever else shares its database. */
export const tablesAfter = (applied: string[]) =>
  withScratch(":memory:", applied, (scratch) => tablesIn(untyped(scratch.raw)));

let current: Promise<TableShape[]> | undefined;

export function currentTables(): Promise<TableShape[]> {
  current ??= tablesAfter(Object.keys(MIGRATIONS));
  return current;
}
