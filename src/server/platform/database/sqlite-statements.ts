import type BetterSqlite from "better-sqlite3";
import type { SqliteStatement } from "kysely";

const MOST_STATEMENTS = 300;

/** The driver makes arrays in half the time that it takes to make objects, and those made here are quicker to use. */
function withQuickRows(statement: BetterSqlite.Statement<unknown[], unknown[]>): SqliteStatement {
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  function rowOf(values: unknown[]) {
    const row: Record<string, unknown> = {};
    for (let place = 0; place < names.length; place++) row[names[place] as string] = values[place];
    return row;
  }
  return {
    reader: true,
    run: (parameters) => statement.run(parameters),
    all: (parameters) => statement.all(parameters).map(rowOf),
    iterate: (parameters) => statement.database.prepare(statement.source).iterate(parameters),
  };
}

/** Compiling a list's query takes about as long as running it, so each is compiled once. */
export function statementsOf(database: BetterSqlite.Database) {
  const compiled = new Map<string, SqliteStatement>();
  return (text: string): SqliteStatement => {
    // The columns of a "select *" change with its table.
    if (compiled.size >= MOST_STATEMENTS || /^\s*(alter|drop)\b/i.test(text)) compiled.clear();
    // A pragma may act as it is compiled.
    if (!text.startsWith("select")) return database.prepare(text);
    const statement = compiled.get(text) ?? withQuickRows(database.prepare(text));
    compiled.set(text, statement);
    return statement;
  };
}
