import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { pagesOf, textOf } from "../../../engines/reports/testing/open.ts";
import { dayIn } from "../../../model/calendar.ts";
import { DELIVERABLES } from "../../../model/deliverable.ts";
import { changesBetween, everythingStored } from "../../access/stored.ts";
import { CLINIC, fileForm, guestOf, PUBLIC, signIn, signUp } from "../../testing/account.ts";
import { muster, saved } from "../../testing/command.ts";
import { freshSettings, testServer } from "../../testing/server.ts";
import { serverProcess } from "../../testing/server-process.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const UNDER_WAY = { status: "loading", stage: expect.not.stringMatching("waiting") };

const until = (check) => vi.waitFor(check, { timeout: 150_000, interval: 100 });
const untilSample = (owner, expected) =>
  until(async () => {
    const sample = await owner.get("/sample");
    expect(sample).toMatchObject(expected);
    return sample;
  });

// In order: the last test removes what the others look at.
describe("a sample beside a real client of the same name", () => {
  const cleanUps = [];
  let [server, owner, before, clinic, clients] = [];
  const list = async (path) =>
    (await owner.get(`${path}${path.includes("?") ? "&" : "?"}client_id=${clinic.id}`)).items;

  beforeAll(async () => {
    server = await testServer(PUBLIC, { atEnd: (cleanUp) => cleanUps.unshift(cleanUp) });
    owner = await signUp(server);
    await owner.patch("/workspace", { name: "Harbor Advisory" });
    await owner.analyze(await owner.addDocument(await owner.addProject()));
    await until(async () => expect(await server.platform.db.selectFrom("jobs").select("id").execute()).toEqual([]));
    before = { records: await everythingStored(server), files: server.storedFiles() };

    await owner.send("POST", "/sample");
    await untilSample(owner, UNDER_WAY);
    await owner.remove("/sample");
    await Promise.all([1, 2, 3].map(() => owner.send("POST", "/sample")));
    ({ clients } = await untilSample(owner, { status: "loaded" }));
    [clinic] = clients;
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  test("however often it is asked for or called off, there is one, and only in its own workspace", async () => {
    expect((await owner.send("POST", "/sample")).body).toMatchObject({ status: "loaded", has_own_clients: true });

    const { items } = await owner.get("/clients?sort=name");
    expect(items.map(({ name, status }) => [name, status])).toEqual([
      ["Ashgrove & Tull Accountants (sample)", "completed"],
      ["Brannock Ridge Castings (sample)", "in-progress"],
      ["Juniper Lane Outfitters (sample)", "new"],
      [CLINIC.name, "in-progress"],
      [`${CLINIC.name} (sample)`, "in-progress"],
    ]);
    expect(await (await signUp(server)).get("/sample")).toMatchObject({ status: "absent", clients: [] });
  });

  test("its plan leads back through the run and a finding to a page of a stored document", async () => {
    const scip = await owner.get(`/clients/${clinic.id}/scip`);
    const gap = scip.actions.find(({ control }) => control === "backups").sources.find(({ kind }) => kind === "gap");
    const report = await owner.get(`/runs/${gap.run_id}/after-action`);
    const finding = (await list("/findings?control=backups")).find(({ evidence }) => evidence.page);
    const file = await owner.send("GET", `/documents/${finding.document_id}/file`);

    expect(scip.is_stale).toBe(false);
    expect(scip.outcome.cost).toBeLessThanOrEqual(scip.budget.amount);
    expect(report).toMatchObject({ minutes: 90, attendance: { length: 5 }, decisions: { length: 3 } });
    expect((await pagesOf(file.bytes))[finding.evidence.page - 1]).toContain(finding.title);
    expect((await list("/issued-reports")).flatMap(({ missing }) => missing)).toEqual([]);
  });

  test("its dates lie around today, and fill the dashboard with no mail sent", async () => {
    const [run] = await list("/runs");
    const coming = (await owner.get("/exercises?status=scheduled")).items;
    const daysAgo = (instant) => (Date.now() - Date.parse(instant)) / 86_400_000;

    expect(daysAgo(run.finished_at)).toBeGreaterThan(8);
    expect(daysAgo(run.finished_at)).toBeLessThan(13);
    expect(coming.map(({ scheduled_for }) => dayIn(scheduled_for) > dayIn(new Date()))).toEqual([true, true]);
    expect((await owner.get("/reminders")).items.map(({ kind }) => kind)).toEqual(["test", "renewal", "renewal"]);
    expect((await owner.get("/actions?is_overdue=true")).total).toBe(1);
    for (const { id } of coming) expect((await owner.get(`/exercises/${id}/invitations`)).items).toEqual([]);
    expect(server.storedFiles().filter((path) => path.includes("outbox"))).toEqual([]);
  });

  test("every document says that it is a sample, on every page of a PDF, under the workspace's name", async () => {
    for (const [kind, { formats }] of Object.entries(DELIVERABLES)) {
      const { bytes } = await owner.send("GET", `/clients/${clinic.id}/reports/${kind}.${formats[0]}`);
      const pages = formats[0] === "pdf" ? await pagesOf(bytes) : [await textOf(bytes, formats[0])];
      for (const page of pages) expect(page, kind).toContain("SAMPLE");
    }
    const [issued] = await list("/issued-reports?kind=after-action");
    const guest = guestOf(server, await owner.create(`/issued-reports/${issued.id}/links`, {}));
    expect((await guest.get("/shared")).client_name).toBe(clinic.name);
    const text = await textOf((await guest.send("GET", "/shared/files/docx")).bytes, "docx");
    expect(text).toContain("This is a sample.");
    expect(text).toContain("Harbor Advisory");
  });

  test("the mark outlasts a new name and an export, and stays out of the story", async () => {
    const shop = clients.at(-1);
    expect((await owner.patch(`/clients/${shop.id}`, { name: "Real Shop" })).name).toBe("Real Shop (sample)");
    const [{ id }] = await list("/exercises?status=scheduled");
    const { scenario, steps } = await owner.get(`/exercises/${id}`);
    expect(JSON.stringify([scenario, steps])).toContain(CLINIC.name);
    expect(JSON.stringify([scenario, steps])).not.toContain("(sample)");

    const other = await signUp(server);
    const { bytes } = await owner.send("GET", `/clients/${clinic.id}/export`);
    await other.create("/clients/import", fileForm(bytes));
    expect(await other.get("/sample")).toMatchObject({ status: "loaded", clients: [{ name: clinic.name }] });
    await other.remove("/sample");
    expect((await other.get("/clients")).total).toBe(0);
  });

  test("removing it takes its files and what was added to it, as counted, and nothing else", async () => {
    const untouched = await owner.get("/sample/contents");
    await owner.addDocument((await list("/projects"))[0]);
    await owner.create(`/exercises/${(await list("/exercises?status=scheduled"))[0].id}/run`);
    const { all, changed } = await owner.get("/sample/contents");

    await owner.remove("/sample");

    expect(Object.values(untouched.changed).filter(Boolean)).toEqual([]);
    expect(all).toMatchObject({ projects: 1, documents: 4, exercises: 4, runs: 2, reports: 3, issued_reports: 8 });
    expect(changed).toEqual({ ...untouched.changed, documents: 1, runs: 1 });
    await until(() => expect(server.storedFiles()).toEqual(before.files));
    const { lost, gained } = changesBetween(before.records, await everythingStored(server));
    const { id: workspace } = (await owner.get("/me")).workspace;
    // The search index rearranges its own blocks.
    expect(lost.filter((row) => !row.includes("trigram_index"))).toEqual([]);
    expect(gained.filter((row) => row.includes(workspace) && !row.includes("audit_events"))).toEqual([]);
    expect((await owner.get("/workspace/audit-log?kind=deletion")).items[0].event).toBe("sample.removed");
  });
});

test("a load that fails says so, keeps nothing, and can be asked for again", async () => {
  const server = await testServer({ LOG_LEVEL: "silent" });
  const owner = await signUp(server);
  vi.spyOn(server.platform.renderers, "estimate").mockRejectedValue(new Error("Out of memory"));

  await owner.send("POST", "/sample");
  await untilSample(owner, UNDER_WAY);
  await server.platform.db.updateTable("jobs").set({ attempts: 3 }).execute();

  expect(await untilSample(owner, { status: "failed" })).toMatchObject({ clients: [], has_own_clients: false });
  expect(server.storedFiles()).toEqual([]);
  expect((await owner.send("POST", "/sample")).body.status).toBe("loading");
});

test("a load that is killed shows nothing, ends after the restart, and its sample comes back from a backup", async () => {
  const [settings, elsewhere] = [await freshSettings(), await freshSettings()];
  const server = await serverProcess(settings);
  onTestFinished(() => server.stop());
  const owner = await signUp(server);

  await owner.send("POST", "/sample");
  await untilSample(owner, { stage: "reports" });
  await server.stop("SIGKILL");
  await server.start();
  expect((await owner.get("/clients")).total).toBe(0);
  const sample = await untilSample(owner, { status: "loaded", clients: { length: 4 } });

  const [file, keyed] = [`${saved("place", "")}.backup`, { BACKUP_PASSPHRASE: "four words for tests" }];
  expect(await muster(["backup", file], { ...settings, ...keyed })).toMatchObject({ status: 0 });
  await server.stop();
  expect(await muster(["restore", file], { ...elsewhere, ...keyed })).toMatchObject({ status: 0 });
  await server.start(elsewhere);
  expect(await (await signIn(server, owner.email)).get("/sample")).toEqual(sample);
});
