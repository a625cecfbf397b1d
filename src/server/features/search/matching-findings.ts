import { sql } from "kysely";
import { isPostgres, nameIn } from "../../platform/database/lists.ts";
import { findingsThatMayHold } from "../../platform/database/trigram-index.ts";
import type { Scope } from "../../platform/http/api.ts";
import { clientsNamed, hasEveryWord, type Words } from "./words.ts";

type Part = "name" | "text";

/** With this many candidates the words are common, and reading from the newest soon fills a page. */
const MANY = 2_000;

/** A short list that has every match, if the words are rare enough for one. */
async function candidatesFor(scope: Scope, part: Part, { all, namingClients }: Words): Promise<string[] | undefined> {
  for (const word of namingClients) {
    const ofClients = scope.db.selectFrom("findings").select("id").where("client_id", "in", clientsNamed(scope, word));
    const byClient = await ofClients.limit(MANY).execute();
    const byText = byClient.length < MANY && (await findingsThatMayHold(scope.db, part, [word], MANY));
    if (byText && byText.length < MANY) return [...byText, ...byClient.map(({ id }) => id)];
  }
  const inTextAlone = all.filter((word) => !namingClients.includes(word));
  const ids = await findingsThatMayHold(scope.db, part, inTextAlone, MANY);
  return ids && ids.length < MANY ? ids : undefined;
}

async function newestMatching(scope: Scope, part: Part, words: Words, limit: number): Promise<string[]> {
  const { db, workspaceId } = scope;
  const candidates = await candidatesFor(scope, part, words);
  if (candidates?.length === 0) return [];
  const text = part === "name" ? nameIn(db, "findings.search_text") : sql.ref("findings.search_text");
  const rows = await db
    .selectFrom("findings")
    .select("id")
    .$if(candidates !== undefined, (query) => query.where("id", "in", candidates ?? []))
    // A plus keeps SQLite from reading the whole workspace for the sake of its order.
    .where(candidates && !isPostgres(db) ? sql`+workspace_id` : sql`workspace_id`, "=", workspaceId)
    .where("state", "=", "open")
    .where(hasEveryWord(scope, words, text, sql.ref("findings.client_id")))
    .orderBy("created_at", "desc")
    .orderBy("id")
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

/** First those that match by their title, then the rest, each from the newest. */
export async function matchingFindings(scope: Scope, words: Words, limit: number): Promise<string[]> {
  const byName = await newestMatching(scope, "name", words, limit);
  if (byName.length === limit) return byName;
  return [...new Set([...byName, ...(await newestMatching(scope, "text", words, limit))])].slice(0, limit);
}
