import { CompiledQuery, type ExpressionBuilder, type Selectable } from "kysely";
import type { Database } from "./database/connect.ts";
import { oneAtATime } from "./database/migrate.ts";
import type { Db, Tables } from "./database/tables.ts";
import { now } from "./database/values.ts";

export type Ticket = Pick<Selectable<Tables["jobs"]>, "id" | "kind" | "run_at">;

/**
 * Decides which job a process takes next. The job itself, with its attempts and its lease, is a row of `jobs` on
 * either database, so that a backup carries it and a dead worker is noticed in seconds.
 */
export interface Dispatcher {
  prepare(kinds: string[]): Promise<void>;
  /** In the transaction that adds a job or puts it off. */
  offer(db: Db, tickets: Ticket[]): Promise<void>;
  /** Offers again what a dead process had taken, and what was added with no offer, as by a restore. */
  recover(): Promise<void>;
  /** The job may have been cancelled or taken since. */
  next(kind: string): Promise<string | undefined>;
  close(): Promise<void>;
}

const RECOVERED_AT_ONCE = 100;

export const isDue = (eb: ExpressionBuilder<Tables, "jobs">) =>
  eb("run_at", "<=", now()).and(eb("leased_until", "is", null).or("leased_until", "<", now()));

const dueJobs = (db: Db) => db.selectFrom("jobs").where(isDue);

export async function openDispatcher(database: Database): Promise<Dispatcher> {
  return database.type === "postgres" ? byPgBoss(database) : byTable(database.db);
}

function byTable(db: Db): Dispatcher {
  const nothing = async () => {};
  return {
    ...{ offer: nothing, recover: nothing, close: nothing },
    async prepare() {
      // SQLite has one server, so any lease belongs to an earlier run and need not be waited out.
      await db.updateTable("jobs").set({ leased_until: null }).execute();
    },
    async next(kind) {
      const due = dueJobs(db).select("id").where("kind", "=", kind).orderBy("run_at").limit(1);
      return (await due.executeTakeFirst())?.id;
    },
  };
}

async function byPgBoss(database: Database & { type: "postgres" }): Promise<Dispatcher> {
  const { default: PgBoss } = await import("pg-boss");
  const { db, pool } = database;
  // A ticket is deleted as it is taken, which leaves pg-boss nothing to expire or to archive.
  const boss = new PgBoss({ db: { executeSql: pool.query.bind(pool) }, supervise: false, schedule: false });
  await oneAtATime(database, () => boss.start());

  async function offer(trx: Db, tickets: Ticket[]): Promise<void> {
    if (tickets.length === 0) return;
    // In seconds from now, since the database's clock may differ from ours.
    const startAfter = (at: string) => String(Math.max(0, Date.parse(at) - Date.now()) / 1_000);
    await boss.insert(
      tickets.map(({ id, kind, run_at }) => ({
        name: kind,
        data: { id },
        // With its time, so that a ticket for later does not stand in the way of a job that is due now.
        singletonKey: `${id} ${run_at}`,
        startAfter: startAfter(run_at),
      })),
      { db: { executeSql: (text, values) => trx.executeQuery(CompiledQuery.raw(text, values)) } },
    );
  }

  return {
    offer,
    prepare: (kinds) =>
      oneAtATime(database, async () => {
        // "short" keeps one waiting ticket for each job, however often it is offered.
        for (const name of kinds) await boss.createQueue(name, { name, policy: "short" });
      }),
    async recover() {
      const oldest = dueJobs(db).select(["id", "kind", "run_at"]).orderBy("run_at").limit(RECOVERED_AT_ONCE);
      await offer(db, await oldest.execute());
    },
    async next(kind) {
      const [ticket] = await boss.fetch<{ id: string }>(kind);
      if (ticket) await boss.deleteJob(kind, ticket.id);
      return ticket?.data.id;
    },
    close: () => boss.stop({ graceful: false }),
  };
}
