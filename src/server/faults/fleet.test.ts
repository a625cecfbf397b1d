import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { caller, example, signUp } from "../testing/account.ts";
import { discoveredClient, playedRun, writtenExercise } from "../testing/engagement.ts";
import { follow, liveRun } from "../testing/live.ts";
import { ownPostgres, POSTGRES_BIN } from "../testing/own-postgres.ts";
import { freshBucket, HAS_S3 } from "../testing/s3.ts";
import { serverProcess } from "../testing/server-process.ts";
import { colleagueOf } from "../testing/team.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 120_000 });
const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });

describe.runIf(POSTGRES_BIN && HAS_S3)("two servers and a worker, which share only PostgreSQL and S3", () => {
  const cleanUps = [];
  const atEnd = (cleanUp) => cleanUps.unshift(cleanUp);
  let [postgres, first, second, worker] = [];

  beforeAll(async () => {
    postgres = await ownPostgres(atEnd);
    const shared = { ...freshBucket(atEnd).settings, DATABASE_URL: postgres.url, SECRET: randomUUID() };
    // All at once, on an empty database.
    [first, second, worker] = await Promise.all(
      [["serve", "--no-worker"], ["serve", "--no-worker"], ["worker"]].map(async (args) => {
        const DATA_DIR = mkdtempSync(join(tmpdir(), "muster-test-"));
        atEnd(() => rmSync(DATA_DIR, { recursive: true }));
        const started = await serverProcess({ ...shared, DATA_DIR, LOG_LEVEL: "silent" }, args);
        atEnd(() => started.stop());
        return started;
      }),
    );
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  const voteFor = (step) => ({ type: "vote", step_id: step.id, option_id: step.options[0].id, confidence: "high" });

  test("a whole engagement, with each request going to the other server than the last", async () => {
    let turn = 0;
    const either = {
      get url() {
        return [first, second][turn++ % 2].url;
      },
    };
    const owner = await signUp(either);

    const { client, project } = await discoveredClient(owner);
    const exercise = await writtenExercise(owner, client, { minutes: 60 });
    const run = await playedRun(either, owner, exercise);
    await owner.send("POST", `/clients/${client.id}/scip/draft`, {});
    const issuing = { kinds: ["after-action"], accept_missing: true };
    const [issued] = (await owner.create(`/exercises/${exercise.id}/issued-reports`, issuing)).items;

    const [document] = (await owner.get(`/projects/${project.id}/documents`)).items;
    for (const server of [first, second]) {
      const there = caller(server, owner.headers);
      expect((await there.send("GET", `/documents/${document.id}/file`)).bytes).toEqual(example("risk-register.xlsx"));
      expect(String((await there.send("GET", `/issued-reports/${issued.id}/files/pdf`)).bytes)).toMatch(/^%PDF/);
      expect((await there.get(`/runs/${run.id}`)).state.status).toBe("finished");
      expect((await there.get(`/clients/${client.id}/scip`)).actions.length).toBeGreaterThan(3);
    }
  });

  test("the console on one server and the phones on the other hear each other with no heartbeat between", async () => {
    const owner = await signUp(first);
    const { run, act, join, goTo, decision } = await liveRun(first, owner);
    const consoleStream = await follow(first, `/runs/${run.id}/stream`, owner.headers);
    const phone = await join("Owner", "", second);
    const phoneStream = await phone.follow();
    await follow(second, "/live/screen", { Authorization: `Bearer ${run.screen_token}` });
    await eventually(consoleStream.latest).toMatchObject({ connected: [phone.id], screens: 1 });
    await act({ type: "start" });

    // A heartbeat also catches up, so that without messages each of these steps would take one.
    const beats = () => phoneStream.text.split("event: time").length;
    const [before, steps] = [beats(), run.exercise.steps.slice(1, 7)];
    for (const step of [...steps, decision]) {
      await goTo(step);
      await eventually(phoneStream.latest).toMatchObject({ step: { id: step.id } });
    }
    expect(beats() - before).toBeLessThan(steps.length);

    await phone.send(voteFor(decision));
    await eventually(consoleStream.latest).toMatchObject({ people: [{ has_voted: true }] });
    await owner.remove(`/runs/${run.id}`);
    await eventually(() => phoneStream.hasEnded).toBe(true);
  });

  test("a removal on one server ends the member's stream on the other, and wrong passwords count on both", async () => {
    const owner = await signUp(first);
    const colleague = await colleagueOf(second, owner);
    const stream = await follow(second, "/workspace/access", colleague.headers);

    await owner.remove(`/workspace/members/${colleague.id}`);
    await expect.poll(() => stream.hasEnded, { timeout: 15_000 }).toBe(true);

    const guess = (server) =>
      caller(server).send("POST", "/api/auth/sign-in/email", { email: colleague.email, password: "a wrong one" });
    await Promise.all(Array.from({ length: 10 }, () => guess(first)));
    expect((await guess(second)).status).toBe(429);
  });

  test("an analysis whose worker is killed is finished by the next, once", async () => {
    const owner = await signUp(first);
    const project = await owner.addProject();
    const document = await owner.addDocument(project, "test.pdf", example("penetration-test.pdf"));
    const database = new pg.Client(postgres.url);
    await database.connect();
    const read = () => owner.get(`/documents/${document.id}`);

    await owner.send("POST", `/documents/${document.id}/analyze`);
    const isTaken = async () => (await database.query("select 1 from jobs where leased_until is not null")).rowCount;
    await expect.poll(isTaken, { timeout: 60_000, interval: 5 }).toBe(1);
    await worker.stop("SIGKILL");
    await database.end();
    expect(await read()).toMatchObject({ analysis_status: "processing", finding_count: 0 });
    await worker.start();

    await eventually(read).toMatchObject({ analysis_status: "completed", finding_count: 7 });
    expect(await owner.findingsIn(project)).toHaveLength(7);
  });

  test("when PostgreSQL crashes during a run, users are told, and afterwards every acknowledged vote is there once", async () => {
    const owner = await signUp(first);
    const { run, act, join, goTo, decision, state, exercise } = await liveRun(first, owner);
    const phones = await Promise.all(Array.from({ length: 30 }, (_, index) => join(`Person ${index}`, "", second)));
    const phoneStream = await phones[0].follow();
    await act({ type: "start" });
    await goTo(decision);
    const vote = async (phone) => (await phone.send(voteFor(decision))).status === 200 && phone.id;

    const early = await Promise.all(phones.slice(0, 10).map(vote));
    expect(early).not.toContain(false);
    const [, ...during] = await Promise.all([postgres.stop(), ...phones.slice(10, 25).map(vote)]);
    for (const refused of [await phones[29].send(voteFor(decision)), await owner.send("GET", "/clients")])
      expect([refused.status, refused.body.error.message]).toEqual([503, expect.stringContaining("database")]);
    expect((await owner.open("/healthz")).status).toBe(503);
    await postgres.start();

    await eventually(async () => (await owner.open("/healthz")).status).toBe(200);
    const voted = async () => (await state()).people.filter(({ has_voted }) => has_voted).map(({ id }) => id);
    expect(await voted()).toEqual(expect.arrayContaining([...early, ...during.filter(Boolean)]));
    // As phones do, with what got no answer and what did.
    await Promise.all(phones.map(vote));
    await act({ type: "reveal", step_id: decision.id });
    const { items } = await owner.get(`/runs/${run.id}/events`);
    expect(items.filter(({ action }) => action.type === "vote")).toHaveLength(30);

    await goTo(exercise.steps.at(-1));
    await eventually(phoneStream.latest).toMatchObject({ step: { id: exercise.steps.at(-1).id } });
    expect(await owner.analyze(await owner.addDocument(await owner.addProject()))).toMatchObject({ finding_count: 2 });
  });
});
