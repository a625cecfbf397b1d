import { type AccountEvents, createAccountEvents } from "./auth/account-events.ts";
import { type AccountMail, createAccountMail } from "./auth/account-mail.ts";
import { type Auth, createAuth } from "./auth/auth.ts";
import { createSignUpGate, type SignUpGate } from "./auth/sign-up-gate.ts";
import { type Config, originOf } from "./config.ts";
import { prepareDataFolder } from "./data-folder.ts";
import { connect } from "./database/connect.ts";
import { migrate } from "./database/migrate.ts";
import { keepSqliteFit } from "./database/sqlite-upkeep.ts";
import type { Db } from "./database/tables.ts";
import { type Dispatcher, openDispatcher } from "./dispatch.ts";
import { messageOf } from "./errors.ts";
import { type Events, openEvents } from "./events.ts";
import { Jobs } from "./jobs.ts";
import { Lan } from "./lan.ts";
import { createLog, type Log } from "./log.ts";
import { createMailer, type Mailer } from "./mail/mailer.ts";
import { createRateLimits, type RateLimits } from "./rate-limits.ts";
import { openReaders, type Readers } from "./readers/readers.ts";
import { openRenderers, type Renderers } from "./renderers/renderers.ts";
import { loadSecret } from "./secret.ts";
import { openStorage, type Storage } from "./storage/storage.ts";

/** What features work with. None of them knows which database or store is behind it. */
export interface Platform {
  config: Config;
  log: Log;
  db: Db;
  auth: Auth;
  signUpGate: SignUpGate;
  accountMail: AccountMail;
  recordAccountEvent: AccountEvents;
  storage: Storage;
  events: Events;
  jobs: Jobs;
  lan: Lan;
  mailer: Mailer;
  rateLimits: RateLimits;
  readers: Readers;
  renderers: Renderers;
  /** Aborted when the server begins to shut down. */
  stopping: AbortSignal;
  close(): Promise<void>;
}

export async function openPlatform(config: Config, say: (line: string) => void): Promise<Platform> {
  try {
    prepareDataFolder(config.dataDir);
  } catch (error) {
    throw new Error(`Cannot use DATA_DIR: ${messageOf(error)}`);
  }
  const log = createLog(config);
  const database = await connect(config, log);
  let secret: string;
  let dispatcher: Dispatcher;
  let events: Events;
  try {
    await migrate(database);
    secret = await loadSecret(config, database.db);
    dispatcher = await openDispatcher(database);
    events = await openEvents(config, database.db, log);
  } catch (error) {
    await database.raw.destroy();
    throw error;
  }
  const { db } = database;
  const signUpGate = createSignUpGate(config, db, secret, (path) =>
    say(`Create the first account at ${originOf(config)}${path}`),
  );
  const jobs = new Jobs(db, dispatcher, events, log);
  const [mailer, rateLimits] = [createMailer(config, say), createRateLimits(db, secret)];
  const mail = createAccountMail(config, jobs, mailer, secret);
  const recordEvent = createAccountEvents(db, mail);
  const readers = openReaders();
  const renderers = openRenderers();
  const stop = new AbortController();
  const storage = await openStorage(config);
  const stopUpkeep = database.type === "sqlite" ? keepSqliteFit(db, log) : undefined;
  return {
    config,
    log,
    db,
    signUpGate,
    auth: createAuth({ config, database, secret, gate: signUpGate, mail, recordEvent, events, rateLimits, log }),
    accountMail: mail,
    recordAccountEvent: recordEvent,
    storage,
    events,
    jobs,
    lan: new Lan(),
    mailer,
    rateLimits,
    readers,
    renderers,
    stopping: stop.signal,
    async close() {
      const stopped = jobs.stop();
      readers.close();
      renderers.close();
      stop.abort();
      await Promise.all([stopped, stopUpkeep?.()]);
      await events.close();
      await database.raw.destroy();
    },
  };
}
