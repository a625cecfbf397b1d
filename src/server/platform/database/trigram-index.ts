import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { contains, isPostgres, nameIn } from "./lists.ts";
import type { Db } from "./tables.ts";

/** Few enough that no request waits long for a step. */
const PAGES_IN_A_STEP = 20;
const PAUSE_MS = 25;

function trigramsOf(word: string): string[] {
  const letters = [...word];
  return letters.slice(2).map((_, start) => letters.slice(start, start + 3).join(""));
}

/**
 * Up to `limit` findings, of any workspace, that may hold all the words. If there are fewer, none that does is missing.
 * Undefined when the words are too short for the index.
 */
export async function findingsThatMayHold(db: Db, part: "name" | "text", words: string[], limit: number) {
  const trigrams = words.flatMap(trigramsOf);
  if (trigrams.length === 0) return undefined;

  const text = part === "name" ? nameIn(db, "findings.search_text") : sql.ref("search_text");
  const conditions = words.map((word) => contains(text, word));
  const phrases = trigrams.map((trigram) => `"${trigram.replaceAll('"', '""')}"`).join(" ");
  const query = isPostgres(db)
    ? sql<{ id: string }>`select id from findings where ${sql.join(conditions, sql` and `)} limit ${limit}`
    : sql<{ id: string }>`
        select finding_id as id from trigram_index cross join trigram_rows on number = trigram_index.rowid
        where trigram_index match ${part === "name" ? `name: (${phrases})` : phrases} limit ${limit}`;
  return (await query.execute(db)).rows.map(({ id }) => id);
}

/** Rewrites SQLite's index without what was deleted, whose letters stay in the file until then. */
export async function tidyIndex(db: Db, signal?: AbortSignal): Promise<void> {
  const changes = sql<{ total: number }>`select total_changes() as total`;
  // A negative number starts the rewrite and a positive one goes on with it: sqlite.org/fts5.html#the_merge_command
  for (let pages = -PAGES_IN_A_STEP; !signal?.aborted; pages = PAGES_IN_A_STEP) {
    const written = await db.transaction().execute(async (trx) => {
      const total = async () => (await changes.execute(trx)).rows[0]?.total ?? 0;
      const before = await total();
      await sql`insert into trigram_index (trigram_index, rank) values ('merge', ${sql.lit(pages)})`.execute(trx);
      return (await total()) - before;
    });
    if (written < 2) return;
    await setTimeout(PAUSE_MS);
  }
}
