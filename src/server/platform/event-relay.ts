import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "./database/tables.ts";
import type { Log } from "./log.ts";

interface Message {
  topic: string;
  payload: object;
  from: string;
}

const CHANNEL = "muster";
const RETRY_MS = 500;
const PROBE_MS = 10_000;

/** Carries messages between processes by PostgreSQL's LISTEN and NOTIFY. One sent while the line is down is lost. */
export async function openRelay(
  connectionString: string,
  db: Db,
  log: Log,
  { onMessage, onReconnect }: { onMessage(message: Message): void; onReconnect(): void },
) {
  const { default: pg } = await import("pg");
  const sending = new Set<Promise<unknown>>();
  let isWanted = true;

  async function listen() {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000, query_timeout: PROBE_MS });
    client.on("error", () => {});
    client.on("notification", ({ payload = "" }) => {
      try {
        onMessage(JSON.parse(payload));
      } catch (err) {
        log.warn({ err }, "cannot use a message from another process");
      }
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    return client.once("end", listenAgain);
  }

  async function listenAgain(): Promise<void> {
    while (isWanted) {
      await setTimeout(RETRY_MS, undefined, { ref: false });
      const next = isWanted && (await listen().catch(() => undefined));
      if (!next) continue;
      listener = next;
      return isWanted ? onReconnect() : next.end();
    }
  }

  let listener = await listen();
  // A line that a firewall has dropped stays silent, just as a quiet one does.
  const probe = setInterval(() => {
    const client = listener;
    client.query("select 1").catch(() => client.end());
  }, PROBE_MS);

  return {
    send(message: Message): void {
      const sent = sql`select pg_notify(${CHANNEL}, ${JSON.stringify(message)})`
        .execute(db)
        .catch((err) => log.warn({ err, topic: message.topic }, "cannot tell the other processes"))
        .finally(() => sending.delete(sent));
      sending.add(sent);
    },
    async close(): Promise<void> {
      isWanted = false;
      clearInterval(probe);
      await Promise.all([...sending, listener.end()]);
    },
  };
}
