import {
  type Expression,
  type OrderByItemBuilder,
  PostgresAdapter,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from "kysely";
import { searchable, searchWords } from "../../../model/search-words.ts";
import type { Db } from "./tables.ts";

/** The record's name comes first, so that the same column sorts by name. */
export function searchText(...parts: (string | null | undefined)[]): string {
  return parts.map((part) => searchable(part ?? "")).join("\t");
}

export const isPostgres = (db: Db) => db.getExecutor().adapter instanceof PostgresAdapter;

/** The name with which a `search_text` starts. */
export function nameIn(db: Db, column: `${string}.search_text`): Expression<string> {
  const [text, tab] = [sql.ref(column), sql.lit("\t")];
  return isPostgres(db)
    ? sql`split_part(${text}, ${tab}, 1)`
    : sql`substr(${text}, 1, instr(${text} || ${tab}, ${tab}) - 1)`;
}

const literally = (text: string) => text.replace(/[!%_]/g, "!$&");
const isLike = (text: Expression<unknown>, pattern: string) => sql<SqlBool>`${text} like ${pattern} escape '!'`;
export const contains = (text: Expression<unknown>, part: string) => isLike(text, `%${literally(part)}%`);
export const startsWith = (text: Expression<unknown>, start: string) => isLike(text, `${literally(start)}%`);

/** True when every word of `q` occurs in one of the `search_text` columns. */
export function matches(q: string | undefined, ...columns: `${string}.search_text`[]): Expression<SqlBool> {
  const conditions = searchWords(q ?? "").map((word) => {
    const inAnyColumn = columns.map((column) => contains(sql.ref(column), word));
    return sql`(${sql.join(inAnyColumn, sql` or `)})`;
  });
  return sql<SqlBool>`${sql.join([sql`1 = 1`, ...conditions], sql` and `)}`;
}

/** Reads a list's `sort` parameter into the arguments of `orderBy`. */
export function ordering<Key extends string>(
  sort: NoInfer<Key | `-${Key}`>,
  columns: Record<Key, string | Expression<unknown>>,
) {
  const column: string | Expression<unknown> = columns[sort.replace(/^-/, "") as Key];
  // These are never null, and PostgreSQL would not use their index if it were told where nulls go.
  const isStamp = /(created|updated)_at$/.test(sort);
  function direct(order: OrderByItemBuilder) {
    const directed = sort.startsWith("-") ? order.desc() : order.asc();
    return isStamp ? directed : directed.nullsLast();
  }
  return [typeof column === "string" ? sql.ref(column) : column, direct] as const;
}

/** Sorts a column by its values' places in `order`, not by their spelling. */
export function placeIn(column: string, order: readonly string[]) {
  const cases = order.map((value, place) => sql`when ${sql.lit(value)} then ${sql.lit(place)}`);
  return sql`case ${sql.ref(column)} ${sql.join(cases, sql` `)} end`;
}

/** One page of the query, with the number of all its rows. */
export async function pageOf<Tables, From extends keyof Tables, Item>(
  query: SelectQueryBuilder<Tables, From, Item>,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ items: Item[]; total: number }> {
  const items = (await query.limit(limit).offset(offset).execute()) as Item[];
  if (items.length < limit && (items.length > 0 || offset === 0)) return { items, total: offset + items.length };
  return { items, total: await totalOf(query) };
}

export async function totalOf<Tables, From extends keyof Tables, Item>(query: SelectQueryBuilder<Tables, From, Item>) {
  const [counted] = await query.clearSelect().clearOrderBy().select(count).execute();
  return (counted as { count: number }).count;
}

/** Looked up for the rows of the page alone, where a join would be made for every row that is counted. */
export const clientName = <Name = string | null>(clientId: `${string}.client_id`) =>
  sql<Name>`(select name from clients as named where named.id = ${sql.ref(clientId)})`;

export const count = sql<number>`count(*)`.as("count");

/** Splits a long list so that no statement passes a database's limit on parameters. */
export function* batches<Item>(items: readonly Item[], size = 500): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
