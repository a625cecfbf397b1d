import { type Expression, expressionBuilder, type SqlBool, sql } from "kysely";
import type { SearchKind } from "../../../model/search.ts";
import { contains, nameIn, startsWith } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";
import { hasEveryWord, type Words } from "./words.ts";

const eb = expressionBuilder();
const text = sql.ref("record.search_text");

type FewKind = Exclude<SearchKind, "finding">;

const CLIENT_IDS: Record<FewKind, Expression<unknown>> = {
  client: sql`record.id`,
  project: sql`record.client_id`,
  document: sql`(select client_id from projects where id = record.project_id)`,
  exercise: sql`record.client_id`,
  action: sql`record.client_id`,
};

/**
 * For the kinds that are few enough to read whole. First the names that start with the words, then those that hold
 * them all, then the rest, each by the alphabet.
 */
export async function matchingIds(scope: Scope, kind: FewKind, words: Words, limit: number): Promise<string[]> {
  const name = nameIn(scope.db, "record.search_text");
  const isInName = eb.and(words.all.map((word) => contains(name, word)));
  const rows = await scope.db
    .selectFrom(sql<{ id: string; workspace_id: string }>`${sql.table(`${kind}s`)}`.as("record"))
    .select("id")
    .where("workspace_id", "=", scope.workspaceId)
    .where(hasEveryWord(scope, words, text, CLIENT_IDS[kind]))
    .$if(kind === "action", (query) => query.where(sql<SqlBool>`not record.is_dismissed`))
    .orderBy(sql`case when ${startsWith(text, words.all.join(" "))} then 0 when ${isInName} then 1 else 2 end`)
    .orderBy(name)
    .orderBy("id")
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}
