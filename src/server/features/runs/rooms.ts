import { HEARTBEAT_MS } from "../../../model/run/terms.ts";
import type { Platform } from "../../platform/platform.ts";
import { Room } from "./room.ts";
import { findRun, runExists } from "./store.ts";

const ALL = new WeakMap<Platform, Rooms>();

export function roomsOf(platform: Platform): Rooms {
  const rooms = ALL.get(platform) ?? new Rooms(platform);
  ALL.set(platform, rooms);
  return rooms;
}

/** The runs that this process has in memory: those that are watched, or were used a moment ago. */
class Rooms {
  private readonly open = new Map<string, { room: Promise<Room | undefined>; usedAt: number }>();
  private readonly timer = setInterval(() => this.tend(), HEARTBEAT_MS).unref();

  constructor(private readonly platform: Platform) {
    const { events } = platform;
    events.subscribe("reconnected", () => this.tend());
    events.subscribe("run-changed", ({ run_id }) => this.withOpen(run_id, (room) => room.run.catchUp()));
    events.subscribe("run-deleted", ({ run_id }) => this.forget(run_id));
    events.subscribe("run-watched", ({ run_id, ...presence }, server) =>
      this.withOpen(run_id, (room) => room.hear(server, presence)),
    );
  }

  /** Undefined if there is no such run. It checks no rights. */
  async find(id: string): Promise<Room | undefined> {
    const entry = this.open.get(id) ?? { room: this.load(id), usedAt: 0 };
    entry.usedAt = Date.now();
    this.open.set(id, entry);
    let room: Room | undefined;
    try {
      room = await entry.room;
    } finally {
      if (!room) this.open.delete(id);
    }
    return room;
  }

  /** Ends the streams of a run that is gone. Its screens find out why when they come back. */
  async forget(id: string): Promise<void> {
    const entry = this.open.get(id);
    this.open.delete(id);
    (await entry?.room.catch(() => undefined))?.close();
  }

  /** Streams never end by themselves, and a shutdown would wait for them. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([...this.open.keys()].map((id) => this.forget(id)));
  }

  /** Lets go of runs that were deleted or are idle, and keeps the others' streams alive. */
  async tend(): Promise<void> {
    for (const [id, { usedAt }] of this.open)
      await this.withOpen(id, async (room) => {
        const isIdle = !room.isWatched && Date.now() - usedAt > HEARTBEAT_MS;
        if (isIdle) return this.forget(id);
        try {
          if (await runExists(this.platform.db, id)) await room.run.catchUp();
          else await this.forget(id);
        } finally {
          // While the database is away, too: a screen that reconnected then would be refused.
          if (this.open.has(id)) room.keepAlive();
        }
      });
  }

  private async withOpen(id: string, use: (room: Room) => unknown): Promise<void> {
    try {
      const room = await this.open.get(id)?.room;
      if (room) await use(room);
    } catch (err) {
      this.platform.log.warn({ err, run: id }, "cannot refresh a run");
    }
  }

  private async load(id: string): Promise<Room | undefined> {
    const row = await findRun(this.platform.db, id);
    const room = row && new Room(this.platform, row);
    await room?.run.catchUp();
    return room;
  }
}
