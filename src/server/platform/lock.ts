import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Config } from "./config.ts";
import { prepareDataFolder } from "./data-folder.ts";
import { cannotConnect } from "./database/connect.ts";
import { codeOf, messageOf } from "./errors.ts";

// The operating system or PostgreSQL holds these for a process, so that none outlives its holder.

/** Servers share "server", and whatever needs stored files to stay shares "files". A restore takes both alone. */
const ADVISORY_KEYS = { server: 0x6d757375, files: 0x6d757376 };
const RETRY_MS = 1_000;

type Name = keyof typeof ADVISORY_KEYS;
type Mode = "shared" | "alone";
export type Release = () => Promise<void>;

/** Undefined if someone else is in the way. */
function tryLock(config: Config, name: Name, mode: Mode): Promise<Release | undefined> {
  return config.databaseUrl ? lockPostgres(config.databaseUrl, name, mode) : lockFile(config.dataDir, name, mode);
}

export async function lockForServing(config: Config): Promise<Release> {
  const release = await tryLock(config, "server", config.databaseUrl ? "shared" : "alone");
  if (release) return release;
  if (config.databaseUrl)
    throw new Error("A backup is being restored into this database. Start Muster when it is done.");
  throw new Error(
    `Another Muster is using ${config.dataDir}. Stop it, or set another DATA_DIR; several servers need PostgreSQL.`,
  );
}

/** For work that no server and no backup may run beside. */
export async function alone<Result>(config: Config, work: () => Promise<Result>): Promise<Result> {
  const server = await tryLock(config, "server", "alone");
  if (!server) throw new Error("A Muster server is using this data. Stop it first.");
  try {
    const files = await tryLock(config, "files", "alone");
    if (!files) throw new Error("A backup of this data is being written. Try again when it is done.");
    return await work().finally(files);
  } finally {
    await server();
  }
}

/** No stored file is removed until `use` is done. */
export async function holdingFiles<Result>(config: Config, use: () => Promise<Result>): Promise<Result> {
  // `areFilesHeld` is in the way for an instant, and a restore for longer.
  for (let attempt = 0; attempt < 20; attempt++) {
    const release = await tryLock(config, "files", "shared");
    if (release) return use().finally(release);
    await setTimeout(100);
  }
  throw new Error("A backup is being restored here. Try again when it is done.");
}

export async function areFilesHeld(config: Config): Promise<boolean> {
  const release = await tryLock(config, "files", "alone");
  await release?.();
  return !release;
}

/** Node has no file locks, but SQLite does: an open transaction on an empty database is one. */
async function lockFile(dataDir: string, name: Name, mode: Mode): Promise<Release | undefined> {
  const { default: Sqlite } = await import("better-sqlite3");
  let lock: InstanceType<typeof Sqlite> | undefined;
  try {
    prepareDataFolder(dataDir);
    lock = new Sqlite(join(dataDir, `${name}.lock`), { timeout: 0 });
    lock.pragma("journal_mode = MEMORY");
    lock.exec(mode === "alone" ? "begin exclusive" : "begin; select * from sqlite_schema");
    return async () => void lock?.close();
  } catch (error) {
    lock?.close();
    if (codeOf(error) === "SQLITE_BUSY") return undefined;
    throw new Error(`Cannot use DATA_DIR: ${messageOf(error)}`);
  }
}

async function lockPostgres(connectionString: string, name: Name, mode: Mode): Promise<Release | undefined> {
  const { default: pg } = await import("pg");
  const statement = `select pg_try_advisory_lock${mode === "shared" ? "_shared" : ""}($1) as taken`;
  let isWanted = true;
  let holder: InstanceType<typeof pg.Client> | undefined;

  async function take(): Promise<boolean> {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000, keepAlive: true });
    client.on("error", () => {});
    try {
      await client.connect();
      const { rows } = await client.query(statement, [ADVISORY_KEYS[name]]);
      if (rows[0].taken && isWanted) holder = client.once("end", takeAgain);
      return holder === client;
    } finally {
      if (holder !== client) await client.end();
    }
  }

  /** A restart of PostgreSQL lets go of every lock. */
  async function takeAgain(): Promise<void> {
    do await setTimeout(RETRY_MS, undefined, { ref: false });
    while (isWanted && !(await take().catch(() => false)));
  }

  if (!(await take().catch((error) => Promise.reject(cannotConnect(error))))) return undefined;
  return async () => {
    isWanted = false;
    await holder?.end();
  };
}
