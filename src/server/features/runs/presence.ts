import { HEARTBEAT_MS } from "../../../model/run/terms.ts";
import type { Payload } from "../../platform/events.ts";

export type Presence = Omit<Payload<"run-watched">, "run_id">;

/** Enough to tell 500 people apart, and short enough for all of them to fit in one message. */
export const phoneOf = (personId: string) => personId.slice(0, 8);

/** Who follows a run through other servers. Each repeats its word at every heartbeat, so a dead one's lapses. */
export class Elsewhere {
  private readonly servers = new Map<string, { presence: Presence; heardAt: number }>();

  /** True if that server was not known, and so may not know this one either. */
  hear(server: string, presence: Presence): boolean {
    const isNew = !this.servers.has(server);
    this.servers.set(server, { presence, heardAt: Date.now() });
    return isNew;
  }

  with(here: Presence): Presence {
    for (const [server, { heardAt }] of this.servers)
      if (Date.now() - heardAt > 3 * HEARTBEAT_MS) this.servers.delete(server);
    const all = [here, ...[...this.servers.values()].map(({ presence }) => presence)];
    return {
      phones: all.flatMap(({ phones }) => phones),
      screens: all.reduce((sum, { screens }) => sum + screens, 0),
      checks: all.reduce((sum, { checks }) => sum + checks, 0),
    };
  }
}
