import { apply, replay } from "../../../engines/run/apply.ts";
import { judge } from "../../../engines/run/judge.ts";
import type { Sitting } from "../../../engines/run/results.ts";
import { NEW_RUN, type RunState } from "../../../engines/run/state.ts";
import type { Action, RunEvent } from "../../../model/run/events.ts";
import type { Db } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { eventsAfter, lockRun, type RunRow, storeEvents } from "./store.ts";

interface Request {
  by: string;
  action: Action;
  resolve(): void;
  reject(error: unknown): void;
}

/** One run's state in this process. It only ever reflects events that are safely stored. */
export class LiveRun {
  state = NEW_RUN;
  private waiting: Request[] = [];
  private isWriting = false;

  constructor(
    private readonly platform: Pick<Platform, "db" | "events">,
    readonly row: RunRow,
    private readonly onChange: (events: RunEvent[]) => void,
  ) {}

  get sitting(): Sitting {
    const { script, cost_basis, is_rehearsal } = this.row;
    return { script, costBasis: cost_basis, isRehearsal: is_rehearsal, state: this.state };
  }

  /** Takes in what is stored and not yet known here, as after a start or from another server. */
  async catchUp(): Promise<void> {
    const events = await eventsAfter(this.platform.db, this.row.id, this.state.number);
    const fresh = events.filter(({ number }) => number > this.state.number);
    this.advanceTo(replay(this.row.script.steps, fresh, this.state), fresh);
  }

  /** Resolves once the action is on disk, or was ignored. */
  act(by: string, action: Action): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ by, action, resolve, reject });
      if (!this.isWriting) void this.writeAll();
    });
  }

  private advanceTo(state: RunState, events: RunEvent[]): void {
    if (state.number <= this.state.number) return;
    this.state = state;
    this.onChange(events);
  }

  /** All that is waiting goes into one transaction, so that a roomful of votes shares a few waits for the disk. */
  private async writeAll(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.length > 0) {
      // SQLite's driver never yields, so the requests that have arrived get their turn here.
      await new Promise(setImmediate);
      const batch = this.waiting.splice(0);
      try {
        const { state, events, refusals } = await this.platform.db
          .transaction()
          .execute((trx) => this.write(trx, batch));
        if (events.length > 0) this.platform.events.tellOthers("run-changed", { run_id: this.row.id });
        this.advanceTo(state, events);
        for (const request of batch) {
          const refusal = refusals.get(request);
          if (refusal) request.reject(new AppError("conflict", refusal));
          else request.resolve();
        }
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.isWriting = false;
  }

  private async write(trx: Db, batch: Request[]) {
    const { id, script } = this.row;
    const known = this.state;
    if (!(await lockRun(trx, id))) throw notFound("Run");
    const missed = await eventsAfter(trx, id, known.number);
    const before = replay(script.steps, missed, known);

    let state = before;
    const events: RunEvent[] = [];
    const refusals = new Map<Request, string>();
    for (const request of batch) {
      const { by, action } = request;
      const verdict = judge(script, state, by, action);
      if (typeof verdict === "object") refusals.set(request, verdict.refusal);
      if (verdict !== "recorded") continue;
      const event = { number: state.number + 1, at: now(), by, action };
      events.push(event);
      state = apply(script.steps, state, event);
    }
    const isAsBefore =
      state.status === before.status &&
      state.finished_at === before.finished_at &&
      (!state.paper || state.trail.join() === before.trail.join()) &&
      state.sign_off.next_test_on === before.sign_off.next_test_on;
    await storeEvents(trx, this.row, events, isAsBefore ? undefined : state);
    return { state, events: [...missed, ...events], refusals };
  }
}
