import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";
import { readConfig } from "../platform/config.ts";
import { openReaders } from "../platform/readers/readers.ts";
import { openRenderers } from "../platform/renderers/renderers.ts";
import { startServer } from "../server.ts";

/** Starting a child process takes longer than most tests, so a worker's servers all use the same ones. They end with it. */
const CHILDREN = { readers: openReaders(), renderers: openRenderers() };

async function onPostgres(statement) {
  const admin = new pg.Client(process.env.TEST_DATABASE_URL);
  await admin.connect();
  await admin.query(statement).finally(() => admin.end());
}

/** The settings for an empty data folder and database, both removed when the test ends. */
export async function freshSettings(atEnd = onTestFinished, isOnPostgres = Boolean(process.env.TEST_ON_POSTGRES)) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "muster-test-"));
  atEnd(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  if (!isOnPostgres) return { DATA_DIR };
  const url = new URL(process.env.TEST_DATABASE_URL);
  const name = `muster_${randomUUID().slice(0, 8)}`;
  url.pathname = name;
  await onPostgres(`create database ${name}`);
  atEnd(() => onPostgres(`drop database ${name} with (force)`));
  return { DATA_DIR, DATABASE_URL: url.href };
}

/** A real server on a free port, for one test, or until `atEnd` calls what it is given. */
export async function testServer(settings = {}, { atEnd = onTestFinished, ...options } = {}) {
  const said = [];
  const fresh = await freshSettings(atEnd, settings.DATABASE_URL ? false : undefined);
  const config = readConfig({ PORT: "0", LOG_LEVEL: "error", ...fresh, ...settings });
  const { port, lanPort, platform, close: stop } = await startServer(config, (line) => said.push(line), options);
  for (const [name, pool] of Object.entries(CHILDREN))
    Object.assign(platform[name], pool, { close: platform[name].close });
  let stopped: Promise<void>;
  const close = () => (stopped ??= stop());
  atEnd(close);
  const storedFiles = () =>
    readdirSync(config.dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.parentPath !== config.dataDir)
      .map((entry) => join(entry.parentPath, entry.name));
  return { url: `http://127.0.0.1:${port}`, port, lanPort, platform, said, storedFiles, close };
}
