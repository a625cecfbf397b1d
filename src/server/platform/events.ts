import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Config } from "./config.ts";
import type { Db } from "./database/tables.ts";
import { openRelay } from "./event-relay.ts";
import type { Log } from "./log.ts";

/** A payload is under 8,000 bytes as JSON, which is all that PostgreSQL's NOTIFY carries. */
interface Topics {
  /** A session, a key or a membership of this user has ended or changed, so their open streams must be checked again. */
  "access-changed": { user_id: string };
  "jobs-added": { kinds: string[] };
  "run-changed": { run_id: string };
  "run-deleted": { run_id: string };
  /** Who follows a run through the sending process. `phones` holds the start of each participant's id. */
  "run-watched": { run_id: string; phones: string[]; screens: number; checks: number };
  /** This process was cut off from the others for a while, and may have missed any of the above. */
  reconnected: Record<string, never>;
}

export type Events = Awaited<ReturnType<typeof openEvents>>;
export type Payload<Topic extends keyof Topics> = Topics[Topic];

/** Tells of a change once it is committed. On PostgreSQL the other servers and workers hear it too. */
export async function openEvents({ databaseUrl }: Config, db: Db, log: Log) {
  const emitter = new EventEmitter().setMaxListeners(0);
  const processId = randomUUID();
  const relay =
    databaseUrl === undefined
      ? undefined
      : await openRelay(databaseUrl, db, log, {
          onMessage: ({ topic, payload, from }) => from !== processId && emitter.emit(topic, payload, from),
          onReconnect: () => emitter.emit("reconnected", {}, processId),
        });

  function tellOthers<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]): void {
    relay?.send({ topic, payload, from: processId });
  }

  return {
    tellOthers,
    publish<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]): void {
      emitter.emit(topic, payload, processId);
      tellOthers(topic, payload);
    },
    /** Returns the function that stops listening. */
    subscribe<Topic extends keyof Topics>(topic: Topic, listener: (payload: Topics[Topic], from: string) => void) {
      emitter.on(topic, listener);
      return () => void emitter.off(topic, listener);
    },
    close: async () => relay?.close(),
  };
}
