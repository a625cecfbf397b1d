import { randomUUID } from "node:crypto";
import type { Selectable } from "kysely";
import type { Database } from "./database/connect.ts";
import type { Db, Tables } from "./database/tables.ts";
import { fromNow, now } from "./database/values.ts";
import { TryLater } from "./errors.ts";
import type { Log } from "./log.ts";

export interface JobPayloads {
  "analyze-document": { document_id: string; language_model: boolean };
  "mail-account": { sealed: string };
  "mail-enquiry": { enquiry_id: string };
  "mail-invitation": { mail_id: string };
  "mail-team-invitation": { invitation_id: string };
  "remove-rehearsal": { run_id: string };
  "remove-files": { keys: string[] };
}
type JobKind = keyof JobPayloads;

export interface JobHandler<Payload> {
  concurrency: number;
  maxAttempts: number;
  /** May run again after a crash or a thrown error, so it must be safe to repeat. */
  run(payload: Payload): Promise<void>;
  giveUp?(payload: Payload): Promise<void>;
}
type JobHandlers = { [Kind in JobKind]: JobHandler<JobPayloads[Kind]> };

export interface Queue {
  add<Kind extends JobKind>(kind: Kind, payload: JobPayloads[Kind], delayMs?: number): Promise<string>;
  cancel(id: string): Promise<void>;
}

const POLL_MS = 2_000;
const LEASE_MS = 15_000;
const LATER_MS = 3_000;
const LONGEST_RETRY_MS = 10 * 60_000;

/** A durable queue in the database. A running job holds a lease; when its process dies, the lease runs out. */
export class Jobs {
  private handlers?: JobHandlers;
  private readonly running = new Map<string, { kind: string; done: Promise<void> }>();
  private polling = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Jobs added here exist only if the transaction commits, and start as soon as it has. */
  async transaction<Result>(work: (trx: Db, queue: Queue) => Promise<Result>): Promise<Result> {
    const result = await this.database.db.transaction().execute((trx) => work(trx, queueIn(trx)));
    this.wake();
    return result;
  }

  async start(handlers: JobHandlers): Promise<void> {
    // SQLite has one server, so any lease belongs to an earlier run and need not be waited out.
    if (this.database.type === "sqlite") await this.table().set({ leased_until: null }).execute();
    this.handlers = handlers;
    this.timer = setInterval(() => this.wake(), POLL_MS);
    this.wake();
  }

  /** Takes no more jobs and waits for the running ones. One that fails now is not counted as an attempt. */
  async stop(): Promise<void> {
    this.handlers = undefined;
    clearInterval(this.timer);
    await this.polling;
    await Promise.all([...this.running.values()].map((job) => job.done));
  }

  private table() {
    return this.database.db.updateTable("jobs");
  }

  private wake(): void {
    this.polling = this.polling
      .then(() => this.poll())
      .catch((err) => this.log.error({ err }, "cannot read the job queue"));
  }

  private async poll(): Promise<void> {
    if (this.running.size > 0) {
      const ids = [...this.running.keys()];
      await this.table()
        .set({ leased_until: fromNow(LEASE_MS) })
        .where("id", "in", ids)
        .where("leased_until", "<", fromNow(LEASE_MS - POLL_MS))
        .execute();
    }
    for (const [kind, handler] of Object.entries<JobHandler<object>>(this.handlers ?? {})) {
      while (this.handlers && this.countRunning(kind) < handler.concurrency) {
        const job = await this.claim(kind);
        if (!job) break;
        const done = this.work(job, handler)
          .catch((err) => this.log.error({ err, kind }, "cannot record a job's result"))
          .finally(() => {
            this.running.delete(job.id);
            this.wake();
          });
        this.running.set(job.id, { kind, done });
      }
    }
  }

  private countRunning(kind: string): number {
    return [...this.running.values()].filter((job) => job.kind === kind).length;
  }

  private claim(kind: string) {
    const due = this.database.db
      .selectFrom("jobs")
      .select("id")
      .where("kind", "=", kind)
      .where("run_at", "<=", now())
      .where((eb) => eb.or([eb("leased_until", "is", null), eb("leased_until", "<", now())]))
      .orderBy("run_at")
      .limit(1)
      .$if(this.database.type === "postgres", (query) => query.forUpdate().skipLocked());
    return this.table()
      .set((eb) => ({ leased_until: fromNow(LEASE_MS), attempts: eb("attempts", "+", 1) }))
      .where("id", "=", due)
      .returningAll()
      .executeTakeFirst();
  }

  private async work(job: Selectable<Tables["jobs"]>, handler: JobHandler<object>): Promise<void> {
    try {
      if (job.attempts <= handler.maxAttempts) await handler.run(job.payload);
      else {
        this.log.error({ kind: job.kind, job: job.id }, "job given up");
        await handler.giveUp?.(job.payload);
      }
      await queueIn(this.database.db).cancel(job.id);
    } catch (err) {
      const wasInterrupted = !this.handlers;
      if (!wasInterrupted) this.log.warn({ err, kind: job.kind, attempt: job.attempts }, "job failed");
      const retry =
        wasInterrupted || err instanceof TryLater
          ? { attempts: job.attempts - 1, run_at: fromNow(wasInterrupted ? 0 : LATER_MS) }
          : { run_at: fromNow(Math.min(500 * 2 ** job.attempts, LONGEST_RETRY_MS)) };
      await this.table()
        .set({ ...retry, leased_until: null })
        .where("id", "=", job.id)
        .execute();
    }
  }
}

/** For a transaction that `Jobs` did not open. Its jobs start at the next poll. */
export function queueIn(db: Db): Queue {
  return {
    async add(kind, payload, delayMs = 0) {
      const id = randomUUID();
      await db
        .insertInto("jobs")
        .values({ id, kind, payload: JSON.stringify(payload), run_at: fromNow(delayMs) })
        .execute();
      return id;
    },
    async cancel(id) {
      await db.deleteFrom("jobs").where("id", "=", id).execute();
    },
  };
}
