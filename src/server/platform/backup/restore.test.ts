import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Encrypter } from "age-encryption";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { everythingStored, ownTables } from "../../access/stored.ts";
import { REGISTER, signIn, signUp } from "../../testing/account.ts";
import { archiveOf, edited, entriesIn, manifestWith, rowsIn, tableOf } from "../../testing/archives.ts";
import { saved } from "../../testing/command.ts";
import { freshSettings, testServer } from "../../testing/server.ts";
import { MUSTER, NO_SETTINGS } from "../../testing/server-process.ts";
import { readConfig } from "../config.ts";
import { connect } from "../database/connect.ts";
import { migrate } from "../database/migrate.ts";
import { MIGRATIONS } from "../database/migrations/index.ts";
import { holdsRecords } from "../database/schema.ts";
import { currentTables } from "../database/scratch.ts";
import { holdingFiles } from "../lock.ts";
import { createLog } from "../log.ts";
import { backUp } from "./back-up.ts";
import { checkBackup, restore } from "./restore.ts";

const PATIENT = { timeout: 30_000 };
const REPLACE = { replace: true, passphrase: async () => "the right passphrase" };

/** A server with one client and one document. */
async function firm(name) {
  const settings = await freshSettings();
  const server = await testServer(settings);
  const owner = await signUp(server);
  const document = await owner.addDocument(await owner.addProject({ client_name: name }));
  const { config } = server.platform;
  async function backup() {
    const file = saved("backup", "");
    await backUp(config, file);
    return file;
  }
  return { settings, config, server, owner, document, backup };
}

async function opened(config) {
  const database = await connect(config, createLog(config));
  onTestFinished(() => database.raw.destroy());
  return database;
}

const clientsOf = async (server, { email }) =>
  (await (await signIn(server, email)).get("/clients")).items.map(({ name }) => name);

test("a cut, changed, wrongly keyed or newer archive is refused with nothing touched", async () => {
  const { config, server, owner, document, backup } = await firm("Ours");
  const plain = readFileSync(await backup());
  const age = new Encrypter();
  age.setPassphrase("the right passphrase");
  age.setScryptWorkFactor(4);
  const locked = Buffer.from(await age.encrypt(plain));
  const entries = await entriesIn(plain);
  const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes.at(at) ^ 1, bytes.length + at, bytes.length + at + 1);
  const [project] = rowsIn(entries, "projects");
  const cases = [
    [plain.subarray(0, plain.length / 2), "damaged or incomplete"],
    [plain.subarray(0, -1), "damaged or incomplete"],
    [flipped(plain, -200), "damaged or incomplete"],
    [flipped(locked, -200), "damaged or incomplete"],
    [locked.subarray(0, -20), "damaged or incomplete"],
    [locked, "not this archive's passphrase", "the wrong passphrase"],
    [await archiveOf({ ...entries, [`files/${document.file_path}`]: "Changed" }), "does not match its checksums"],
    [await edited(entries, { "files/../../outside": "x" }), "does not belong in it"],
    [await edited(entries, tableOf("projects", [{ ...project, client_id: randomUUID() }])), "projects: FOREIGN KEY"],
    [await edited(entries, tableOf("unheard_of", [{}])), "there is no table unheard_of"],
    [await edited(entries, manifestWith(entries, { format: 2 })), "newer Muster"],
    [await edited(entries, manifestWith(entries, { migrations: ["9999-later"] })), "newer Muster"],
    [(await owner.send("GET", `/clients/${project.client_id}/export`)).bytes, "one client's export"],
    [Buffer.alloc(0), "not one of Muster's archives"],
  ];
  await owner.addClient({ name: "Added since" });
  await server.close();
  const stored = { platform: await opened(config), storedFiles: server.storedFiles };
  const before = await everythingStored(stored);

  for (const [bytes, message, passphrase = "the right passphrase"] of cases) {
    const options = { replace: true, passphrase: async () => passphrase };
    await expect(restore(config, saved("backup", bytes), options)).rejects.toThrow(message);
  }

  expect(await everythingStored(stored)).toEqual(before);
});

test("data is replaced only when asked, with no server running, and its files go with it", async () => {
  const [ours, theirs] = [await firm("Ours"), await firm("Theirs")];
  const file = await theirs.backup();

  await expect(restore(ours.config, file, REPLACE)).rejects.toThrow("A Muster server is using this data");
  expect(await checkBackup(ours.config, file, REPLACE)).toMatchObject({ files: 1, missing: [] });
  await ours.server.close();
  await expect(restore(ours.config, file, {})).rejects.toThrow("Add --replace");
  await expect(restore({ ...ours.config, secret: "another" }, file, REPLACE)).rejects.toThrow(
    "not this backup's secret",
  );
  await restore(ours.config, file, REPLACE);

  const server = await testServer(ours.settings);
  expect(await clientsOf(server, theirs.owner)).toEqual(["Theirs"]);
  await expect(signIn(server, ours.owner.email)).rejects.toThrow("Invalid email or password");
  await expect.poll(server.storedFiles, PATIENT).toEqual([expect.stringContaining(theirs.document.file_path)]);
});

/** Makes a restore stand still in the middle of its transaction, and says when it does. */
async function obstacleIn(config) {
  const { raw } = await opened(config);
  if (config.databaseUrl) {
    const holder = await raw.startTransaction().execute();
    await sql`lock table clients in exclusive mode`.execute(holder);
    const waiting = sql`select 1 from pg_locks where not granted and relation = 'clients'::regclass`;
    return {
      isMet: async () => (await waiting.execute(raw)).rows.length > 0,
      clear: () => holder.rollback().execute(),
    };
  }
  await sql`create trigger endless after insert on documents begin
    select (with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n); end`.execute(raw);
  function isMet() {
    if (!existsSync(join(config.dataDir, "secret.new"))) return false;
    const other = new Sqlite(join(config.dataDir, "muster.db"), { timeout: 0 });
    try {
      return !other.exec("begin immediate");
    } catch {
      return true;
    } finally {
      other.close();
    }
  }
  return { isMet, clear: () => sql`drop trigger endless`.execute(raw) };
}

test("a restore that is killed halfway leaves the data as it was, and no stray file", async () => {
  const [ours, theirs] = [await firm("Ours"), await firm("Theirs")];
  const file = await theirs.backup();
  await ours.server.close();
  const obstacle = await obstacleIn(ours.config);

  const env = { ...process.env, ...NO_SETTINGS, ...ours.settings };
  const child = spawn(process.execPath, [MUSTER, "restore", file, "--replace"], { env, stdio: "inherit" });
  onTestFinished(() => void child.kill("SIGKILL"));
  await expect.poll(obstacle.isMet, PATIENT).toBe(true);
  child.kill("SIGKILL");
  await once(child, "exit");
  await obstacle.clear();

  const server = await testServer(ours.settings);
  expect(await clientsOf(server, ours.owner)).toEqual(["Ours"]);
  await expect.poll(server.storedFiles, PATIENT).toEqual([expect.stringContaining(ours.document.file_path)]);
});

test("a restore that is killed between the records and the secret is finished by the next start", async () => {
  const { settings, server, owner } = await firm("Ours");
  await server.close();
  const secret = join(settings.DATA_DIR, "secret");
  renameSync(secret, `${secret}.new`);
  writeFileSync(secret, "the secret of the data that was replaced");

  expect(await clientsOf(await testServer(settings), owner)).toEqual(["Ours"]);
  expect(existsSync(`${secret}.new`)).toBe(false);
});

test("an archive in format 1, of an older schema, restores through the migrations", async () => {
  const [id, at] = [randomUUID(), "2026-01-01T00:00:00.000Z"];
  const migrations = Object.keys(MIGRATIONS).slice(0, 4);
  const client = { id, workspace_id: id, name: "Clinic", industry: "Healthcare", size: "Small", status: "new" };
  const archive = await archiveOf({
    "muster.json": JSON.stringify({ format: 1, kind: "backup", muster: "0.0.1", created_at: at, migrations }),
    secret: "an old secret that is long enough to use",
    ...tableOf("organization", [{ id, slug: "a", name: "Firm", createdAt: at }]),
    ...tableOf("clients", [{ ...client, search_text: "clinic", created_at: at, updated_at: at }]),
  });
  const settings = await freshSettings();

  await restore(readConfig(settings), saved("backup", archive), {});

  const { db } = (await testServer(settings)).platform;
  expect(await db.selectFrom("clients").selectAll().execute()).toMatchObject([
    { ...client, people: [], created_at: at },
  ]);
  expect(await db.selectFrom("site").selectAll().execute()).toMatchObject([{ workspace_id: id }]);
});

test("a backup before an upgrade leaves the older database as it is", async () => {
  const config = readConfig({ ...(await freshSettings()), SECRET: "an old secret that is long enough to use" });
  const [database, older] = [await opened(config), Object.entries(MIGRATIONS).slice(0, 11)];
  await migrate(database, Object.fromEntries(older));
  const file = saved("backup", "");

  await backUp(config, file);

  expect((await checkBackup(config, file, {})).migrations).toEqual(older.map(([name]) => name));
  expect(await database.db.selectFrom("migrations").selectAll().execute()).toHaveLength(11);
});

test("a newer version's database is refused untouched by a server, a backup and a restore", async () => {
  const { settings, config, server, backup } = await firm("Ours");
  const file = await backup();
  await server.close();
  const stored = { platform: await opened(config), storedFiles: server.storedFiles };
  await sql`insert into migrations values ('9999-later', '')`.execute(stored.platform.db);
  const before = await everythingStored(stored);

  for (const attempt of [() => testServer(settings), backup, () => restore(config, file, REPLACE)])
    await expect(attempt()).rejects.toThrow("written by a newer Muster");

  expect(await everythingStored(stored)).toEqual(before);
});

test("a deleted document's file waits for a backup that may need it, and a lost file is named", async () => {
  const { config, server, owner, document } = await firm("Ours");
  const [path] = server.storedFiles();
  const putOff = server.platform.db.selectFrom("jobs").select("id").where("attempts", "=", 0);

  await holdingFiles(config, async () => {
    await owner.remove(`/documents/${document.id}`);
    await expect.poll(() => putOff.where("run_at", ">", new Date().toISOString()).execute(), PATIENT).toHaveLength(1);
    expect(readFileSync(path, "utf8")).toBe(REGISTER);
  });
  await expect.poll(server.storedFiles, PATIENT).toEqual([]);

  const lost = await owner.addDocument({ id: document.project_id });
  rmSync(server.storedFiles()[0]);
  expect(await backUp(config, saved("backup", ""))).toMatchObject({ files: 0, missing: [lost.file_path] });
});

test("the tables and columns that a backup reads are all that the database has", async () => {
  const { db } = (await testServer()).platform;
  const columnsOf = (tables) =>
    tables.flatMap(({ name, columns }) => columns.map((each) => `${name}.${each.name ?? each}`));

  const present = (await ownTables(db)).filter(({ name }) => holdsRecords(name));

  expect(columnsOf(await currentTables()).sort()).toEqual(columnsOf(present).sort());
});

test("a backup that fails halfway leaves the last one as it was", async () => {
  const { config, server } = await firm("Ours");
  const [[stored], file] = [server.storedFiles(), saved("backup", "last week's")];
  rmSync(stored);
  mkdirSync(stored);

  await expect(backUp(config, file)).rejects.toThrow("EISDIR");

  expect([readdirSync(dirname(file)), readFileSync(file, "utf8")]).toEqual([["backup"], "last week's"]);
});
