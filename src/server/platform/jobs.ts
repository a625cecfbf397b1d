import { randomUUID } from "node:crypto";
import type { Selectable } from "kysely";
import type { Db, Tables } from "./database/tables.ts";
import { fromNow, now } from "./database/values.ts";
import { type Dispatcher, isDue, type Ticket } from "./dispatch.ts";
import { TryLater } from "./errors.ts";
import type { Events } from "./events.ts";
import type { Log } from "./log.ts";

export interface JobPayloads {
  "analyze-document": { document_id: string; language_model: boolean };
  "load-sample": { load_id: string };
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
  /** False if the job has begun, or is done. */
  cancel(id: string): Promise<boolean>;
}

type Job = Selectable<Tables["jobs"]>;

const POLL_MS = 2_000;
const LEASE_MS = 15_000;
const LATER_MS = 3_000;
const LONGEST_RETRY_MS = 10 * 60_000;

/** A durable queue in the database. A running job holds a lease; when its process dies, the lease runs out. */
export class Jobs {
  private handlers?: Record<string, JobHandler<object>>;
  private readonly running = new Map<string, { kind: string; done: Promise<void> }>();
  /** The kinds that may have a job waiting. */
  private readonly woken = new Set<string>();
  private polling = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly db: Db,
    private readonly dispatcher: Dispatcher,
    private readonly events: Events,
    private readonly log: Log,
  ) {
    events.subscribe("jobs-added", ({ kinds }) => this.wake(kinds));
  }

  /** Jobs added here exist only if the transaction commits, and start as soon as it has. */
  async transaction<Result>(work: (trx: Db, queue: Queue) => Promise<Result>): Promise<Result> {
    const added: Ticket[] = [];
    const result = await this.db.transaction().execute(async (trx) => {
      const outcome = await work(trx, queueIn(trx, added));
      await this.dispatcher.offer(trx, added);
      return outcome;
    });
    const kinds = new Set(added.filter(({ run_at }) => run_at <= now()).map(({ kind }) => kind));
    if (kinds.size > 0) this.events.publish("jobs-added", { kinds: [...kinds] });
    return result;
  }

  async start(handlers: JobHandlers): Promise<void> {
    await this.dispatcher.prepare(Object.keys(handlers));
    this.handlers = handlers;
    this.tick();
  }

  /** Takes no more jobs and waits for the running ones. One that fails now is not counted as an attempt. */
  async stop(): Promise<void> {
    this.handlers = undefined;
    await this.polling;
    await Promise.all([...this.running.values()].map((job) => job.done));
    clearTimeout(this.timer);
    await this.polling;
    await this.dispatcher.close();
  }

  private enqueue(step: () => Promise<void>): void {
    this.polling = this.polling.then(step).catch((err) => this.log.error({ err }, "cannot read the job queue"));
  }

  /** The next is timed from the end of this one, so that they do not pile up while the database is away. */
  private tick(): void {
    this.enqueue(async () => {
      try {
        await this.renewLeases();
        if (!this.handlers) return;
        await this.dispatcher.recover();
        this.wake(Object.keys(this.handlers ?? {}));
      } finally {
        if (this.handlers || this.running.size > 0) this.timer = setTimeout(() => this.tick(), POLL_MS).unref();
      }
    });
  }

  private wake(kinds: string[]): void {
    for (const kind of kinds.filter((each) => this.handlers?.[each] && !this.woken.has(each))) {
      this.woken.add(kind);
      this.enqueue(() => this.fill(kind));
    }
  }

  private async renewLeases(): Promise<void> {
    if (this.running.size === 0) return;
    await this.db
      .updateTable("jobs")
      .set({ leased_until: fromNow(LEASE_MS) })
      .where("id", "in", [...this.running.keys()])
      .where("leased_until", "<", fromNow(LEASE_MS - POLL_MS))
      .execute();
  }

  private async fill(kind: string): Promise<void> {
    this.woken.delete(kind);
    const handler = this.handlers?.[kind];
    const countRunning = () => [...this.running.values()].filter((job) => job.kind === kind).length;
    while (handler && this.handlers && countRunning() < handler.concurrency) {
      const id = await this.dispatcher.next(kind);
      if (!id) return;
      // Its lease ran out while the database was away, but it is still at work here.
      if (this.running.has(id)) return this.renewLeases();
      const job = await this.claim(id);
      if (!job) continue;
      const done = this.work(job, handler)
        .catch((err) => this.log.error({ err, kind }, "cannot record a job's result"))
        .finally(() => {
          this.running.delete(id);
          this.wake([kind]);
        });
      this.running.set(id, { kind, done });
    }
  }

  private claim(id: string) {
    return this.db
      .updateTable("jobs")
      .set((eb) => ({ leased_until: fromNow(LEASE_MS), attempts: eb("attempts", "+", 1) }))
      .where("id", "=", id)
      .where(isDue)
      .returningAll()
      .executeTakeFirst();
  }

  private async work(job: Job, handler: JobHandler<object>): Promise<void> {
    try {
      if (job.attempts <= handler.maxAttempts) await handler.run(job.payload);
      else {
        this.log.error({ kind: job.kind, job: job.id }, "job given up");
        await handler.giveUp?.(job.payload);
      }
      await this.db.deleteFrom("jobs").where("id", "=", job.id).execute();
    } catch (err) {
      const wasInterrupted = !this.handlers;
      if (!wasInterrupted) this.log.warn({ err, kind: job.kind, attempt: job.attempts }, "job failed");
      const retry =
        wasInterrupted || err instanceof TryLater
          ? { attempts: job.attempts - 1, run_at: fromNow(wasInterrupted ? 0 : LATER_MS) }
          : { run_at: fromNow(Math.min(500 * 2 ** job.attempts, LONGEST_RETRY_MS)) };
      await this.db.transaction().execute(async (trx) => {
        const update = trx.updateTable("jobs").set({ ...retry, leased_until: null });
        await this.dispatcher.offer(trx, await update.where("id", "=", job.id).returningAll().execute());
      });
    }
  }
}

/** In a transaction that `Jobs` did not open, its jobs start at the next poll. */
export function queueIn(db: Db, added: Ticket[] = []): Queue {
  return {
    async add(kind, payload, delayMs = 0) {
      const job = { id: randomUUID(), kind, payload: JSON.stringify(payload), run_at: fromNow(delayMs) };
      await db.insertInto("jobs").values(job).execute();
      added.push(job);
      return job.id;
    },
    async cancel(id) {
      const unbegun = db.deleteFrom("jobs").where("id", "=", id).where("attempts", "=", 0);
      return (await unbegun.executeTakeFirst()).numDeletedRows > 0n;
    },
  };
}
