import { readdirSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { CLINIC, caller, REGISTER, signUp } from "../testing/account.ts";
import { liveRun } from "../testing/live.ts";
import { freshSettings, testServer } from "../testing/server.ts";
import { serverProcess } from "../testing/server-process.ts";

const ROUNDS = 20;

async function all(owner, path) {
  const items = [];
  for (let page = { total: 1 }; items.length < page.total; items.push(...page.items))
    page = await owner.get(`${path}${path.includes("?") ? "&" : "?"}limit=200&offset=${items.length}`);
  return items;
}

test(`after ${ROUNDS} kills under mixed writes, all that was acknowledged is there, whole and once`, async () => {
  const settings = await freshSettings();
  const server = await serverProcess(settings);
  onTestFinished(() => server.stop());
  const owner = await signUp(server);
  const { run, act } = await liveRun(server, owner);
  const project = await owner.addProject();
  await act({ type: "start" });
  const done = { clients: [], notes: [], documents: [], deleted: [] };
  let count = 0;

  const writers = {
    clients: async () => (await owner.addClient({ name: `Client ${count++}` })).name,
    async notes() {
      const id = crypto.randomUUID();
      await act({ type: "observe", id, kind: "gap", text: id });
      return id;
    },
    async documents() {
      const { id } = await owner.addDocument(project, `${count++}.csv`);
      await owner.send("POST", `/documents/${id}/analyze`);
      return id;
    },
    async deleted() {
      const doomed = await owner.addProject({ client_name: `Doomed ${count++}` });
      await owner.addDocument(doomed);
      await owner.remove(`/clients/${doomed.client_id}`);
      return doomed.client_id;
    },
  };
  async function writeUntilKilled([kind, write]) {
    try {
      for (; ; await setTimeout(20)) done[kind].push(await write());
    } catch (error) {
      // Only the kill may end it, which fetch reports as a TypeError.
      if (!(error instanceof TypeError)) throw error;
    }
  }

  for (let round = 0; round < ROUNDS; round++) {
    const awaited = done[Object.keys(done)[round % 4]];
    const before = awaited.length;
    const killing = expect
      .poll(() => awaited.length, { timeout: 60_000, interval: 5 })
      .toBeGreaterThan(before)
      .then(() => setTimeout((round * 37) % 120))
      .finally(() => server.stop("SIGKILL"));
    await Promise.all([killing, ...Object.entries(writers).map(writeUntilKilled)]);
    if (round < ROUNDS - 1) await server.start();
  }

  // On PostgreSQL half an upload is left for an hour, since it may be another server's.
  const incoming = `${settings.DATA_DIR}/incoming`;
  for (const name of readdirSync(incoming)) utimesSync(`${incoming}/${name}`, 0, 0);
  const last = await testServer(settings);
  const again = caller(last, owner.headers);
  // Brings forward the jobs that would clear up after a killed upload.
  const past = { run_at: new Date(0).toISOString(), leased_until: null };
  await last.platform.db.updateTable("jobs").set(past).where("kind", "=", "remove-files").execute();
  await expect
    .poll(() => last.platform.db.selectFrom("jobs").select("kind").execute(), { timeout: 120_000 })
    .toEqual([]);

  const clients = await all(again, "/clients");
  const names = clients.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([CLINIC.name, ...done.clients]));
  expect(new Set(names).size).toBe(names.length);
  expect(clients.filter(({ id }) => done.deleted.includes(id))).toEqual([]);

  const notes = (await again.get(`/runs/${run.id}`)).state.observations.map(({ id }) => id);
  expect(notes).toEqual(expect.arrayContaining(done.notes));
  expect(new Set(notes).size).toBe(notes.length);

  const documents = [];
  for (const { id } of await all(again, "/projects"))
    documents.push(...(await all(again, `/projects/${id}/documents`)));
  expect(documents.map(({ id }) => id)).toEqual(expect.arrayContaining(done.documents));
  expect(last.storedFiles()).toHaveLength(documents.length);
  for (const { id, analysis_status, analysis_error, finding_count } of documents) {
    expect(String((await again.send("GET", `/documents/${id}/file`)).bytes)).toBe(REGISTER);
    expect(finding_count).toBe(analysis_status === "completed" ? 2 : 0);
    if (done.documents.includes(id) && analysis_status !== "completed") expect(analysis_error).toContain("interrupted");
  }
}, 480_000);
