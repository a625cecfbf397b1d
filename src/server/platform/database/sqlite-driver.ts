import type BetterSqlite from "better-sqlite3";
import { type CompiledQuery, type DatabaseConnection, type SqliteDialectConfig, SqliteDriver } from "kysely";
import { statementsOf } from "./sqlite-statements.ts";

export const configFor = (database: BetterSqlite.Database): SqliteDialectConfig => ({
  database: {
    prepare: statementsOf(database),
    close: () => database.close(),
    // Tells Kysely that SQLite has rolled back by itself, as on a full disk.
    get inTransaction() {
      return database.inTransaction;
    },
  },
});

/**
 * Everyone takes turns on one connection. A lone read that would wait for another's transaction goes to a second
 * one, which sees what was last committed. Only then, since each write empties that one's cache.
 */
export class DriverWithSpareReader extends SqliteDriver {
  private readonly holders = new WeakSet<DatabaseConnection>();
  private spare?: { database: BetterSqlite.Database; prepare: ReturnType<typeof statementsOf> };

  constructor(
    private readonly writer: BetterSqlite.Database,
    private readonly openSpare: () => BetterSqlite.Database,
  ) {
    super(configFor(writer));
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    let turn: Promise<DatabaseConnection> | undefined;
    const takeTurn = () => {
      this.holders.add(connection);
      turn ??= super.acquireConnection();
      return turn;
    };
    const connection: DatabaseConnection = {
      executeQuery: async <Row>(query: CompiledQuery) =>
        !turn && this.writer.inTransaction && query.sql.startsWith("select")
          ? { rows: this.readCommitted(query) as Row[] }
          : (await takeTurn()).executeQuery<Row>(query),
      async *streamQuery<Row>(query: CompiledQuery) {
        yield* (await takeTurn()).streamQuery<Row>(query);
      },
    };
    return connection;
  }

  override async releaseConnection(connection?: DatabaseConnection): Promise<void> {
    if (connection && this.holders.delete(connection)) await super.releaseConnection();
  }

  override destroy(): Promise<void> {
    // The last to close folds the log into the file, which a reader may not do.
    this.spare?.database.close();
    return super.destroy();
  }

  private readCommitted({ sql, parameters }: CompiledQuery): unknown[] {
    if (!this.spare) {
      const database = this.openSpare();
      this.spare = { database, prepare: statementsOf(database) };
    }
    return this.spare.prepare(sql).all(parameters);
  }
}
