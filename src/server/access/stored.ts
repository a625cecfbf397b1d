import { expect, vi } from "vitest";

/** A refusal may be counted, and a session or a key may note that it was used. */
const BOOKKEEPING = ["rate_limits", "session"];
const UNUSED = { lastRequest: null, updatedAt: null };

/** Without pg-boss's, which hold only the ids of jobs. */
export const ownTables = async (db) => (await db.introspection.getTables()).filter(({ schema }) => schema !== "pgboss");

/** Every row of every table and the name of every file, once the server has finished its jobs. */
export async function everythingStored({ platform: { db }, storedFiles }, except = BOOKKEEPING) {
  // A removal that met an export tries again in a few seconds.
  const due = db
    .selectFrom("jobs")
    .select("kind")
    .where("run_at", "<=", new Date(Date.now() + 10_000).toISOString());
  await vi.waitFor(async () => expect(await due.execute()).toEqual([]), { timeout: 30_000 });
  const stored = storedFiles().map((path) => JSON.stringify({ columns: { path } }));
  for (const { name } of await ownTables(db)) {
    if (except.includes(name)) continue;
    for (const columns of await db.selectFrom(name).selectAll().execute())
      stored.push(JSON.stringify({ name, columns: name === "apikey" ? { ...columns, ...UNUSED } : columns }));
  }
  return stored.sort();
}

/** What was taken away from `before`, and what was added to it. A changed row is in both. */
export function changesBetween(before, after) {
  const [was, is] = [new Set(before), new Set(after)];
  return { lost: before.filter((row) => !is.has(row)), gained: after.filter((row) => !was.has(row)) };
}
