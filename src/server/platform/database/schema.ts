import { type Kysely, sql } from "kysely";

export interface Reference {
  column: string;
  table: string;
  isOptional: boolean;
  /** The row is deleted with the one that it points to. */
  cascades: boolean;
}

export interface TableShape {
  name: string;
  columns: string[];
  key: string[];
  references: Reference[];
}

/** Triggers fill the search index, so it is never copied. */
export const holdsRecords = (table: string) => table !== "migrations" && !table.startsWith("trigram_");

/** The tables that hold records, each after those that it points to. Only SQLite is asked: both have the same. */
export async function tablesIn(sqlite: Kysely<unknown>): Promise<TableShape[]> {
  const { rows } = await sql<{ name: string }>`select name from pragma_table_list
    where schema = 'main' and type = 'table' and name not like 'sqlite_%' order by name`.execute(sqlite);
  const tables: TableShape[] = [];
  for (const { name } of rows) if (holdsRecords(name)) tables.push(await shapeOf(sqlite, name));
  return parentsFirst(tables);
}

async function shapeOf(sqlite: Kysely<unknown>, name: string): Promise<TableShape> {
  const { rows: columns } = await sql<{ name: string; notnull: number; pk: number }>`
    select * from pragma_table_info(${name})`.execute(sqlite);
  const { rows: keys } = await sql<{ from: string; table: string; on_delete: string }>`
    select * from pragma_foreign_key_list(${name})`.execute(sqlite);
  return {
    name,
    columns: columns.map((column) => column.name),
    key: columns.filter(({ pk }) => pk > 0).map((column) => column.name),
    references: keys.map(({ from, table, on_delete }) => ({
      column: from,
      table,
      isOptional: columns.some((column) => column.name === from && !column.notnull),
      cascades: on_delete === "CASCADE",
    })),
  };
}

function parentsFirst(tables: TableShape[]): TableShape[] {
  const waiting = new Map(tables.map((table) => [table.name, table]));
  const ordered: TableShape[] = [];
  while (waiting.size > 0) {
    const firstWith = (isMet: (reference: Reference, own: string) => boolean) =>
      [...waiting.values()].find(({ name, references }) =>
        references.every((each) => !waiting.has(each.table) || isMet(each, name)),
      );
    // A circle is broken at an optional link, which is filled in afterwards.
    const next = firstWith(({ table }, own) => table === own) ?? firstWith(({ isOptional }) => isOptional);
    if (!next) throw new Error(`These tables require each other: ${[...waiting.keys()].join(", ")}.`);
    ordered.push(next);
    waiting.delete(next.name);
  }
  return ordered;
}

/** The tables named, and those whose rows are deleted with theirs. */
export function withDependents(tables: TableShape[], names: string[]): Set<string> {
  const found = new Set(names);
  for (const { name, references } of tables)
    if (references.some(({ table, cascades }) => cascades && found.has(table))) found.add(name);
  return found;
}
