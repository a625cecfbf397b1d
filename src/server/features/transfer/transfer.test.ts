import { expect, test } from "vitest";
import { changesBetween, everythingStored } from "../../access/stored.ts";
import { withDependents } from "../../platform/database/schema.ts";
import { currentTables } from "../../platform/database/scratch.ts";
import { fileForm, guestOf, PUBLIC, signUp } from "../../testing/account.ts";
import { entriesIn, rowsIn } from "../../testing/archives.ts";
import { issueFile, shortExercise } from "../../testing/issuing.ts";
import { testServer } from "../../testing/server.ts";
import { viewOf, wholeClient } from "../../testing/whole-client.ts";
import { addExercise, FINANCE, invited } from "../invitations/testing/scheduled.ts";
import { STAYS, TRAVELS } from "./tables.ts";

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

const exported = async (owner, { id }) => (await owner.send("GET", `/clients/${id}/export`)).bytes;
const importing = (owner, bytes, query = "") => owner.send("POST", `/clients/import${query}`, fileForm(bytes));

/** One line for each value. Ids and file keys differ between servers, and so does the order of what is sorted by id. */
function withoutIds(value) {
  if (typeof value === "string") return value.replace(UUID, "id");
  if (Array.isArray(value)) return value.flatMap(withoutIds).sort();
  if (!value || typeof value !== "object") return value;
  const fields = Object.entries(value).filter(([name]) => name !== "file_path");
  return fields
    .flatMap(([name, each]) => [withoutIds(each)].flat().map((line) => `${withoutIds(name)}.${line}`))
    .sort();
}

test("every table that points to a client's records either goes with it or is known to stay", async () => {
  const tables = await currentTables();
  const ofClient = withDependents(tables, ["clients"]);
  const pointing = tables.filter(
    ({ columns, references }) => columns.includes("client_id") || references.some(({ table }) => ofClient.has(table)),
  );

  expect(["clients", ...pointing.map(({ name }) => name)].sort()).toEqual([...Object.keys(TRAVELS), ...STAYS].sort());
});

test("a client goes on the road whole, comes home again, and is deleted whole", { timeout: 180_000 }, async () => {
  const [home, laptop] = [await testServer(PUBLIC), await testServer()];
  const owner = await signUp(home);
  const traveller = await signUp(laptop, owner.email);
  await issueFile(owner, await owner.addClient({ name: "Another client" }));
  const withoutClient = await everythingStored(home);
  const { client, project, exercise, run, issued } = await wholeClient(home, owner);
  const link = await owner.create(`/issued-reports/${issued.id}/links`, {});
  await owner.create(`/clients/${client.id}/questionnaire/link`, {});
  const before = await viewOf(owner, client);

  const outward = await exported(owner, client);
  const entries = await entriesIn(outward);
  for (const table of Object.keys(TRAVELS)) expect(rowsIn(entries, table), table).not.toEqual([]);
  const text = Object.values(entries).join();
  const keys = await home.platform.db.selectFrom("runs").select(["screen_key", "ballot_key"]).executeTakeFirst();
  for (const secret of ["Another client", "token_digest", ...Object.values(keys)]) expect(text).not.toContain(secret);
  const actorsOf = (...types) =>
    rowsIn(entries, "run_events").flatMap(({ actor, action }) =>
      types.includes(JSON.parse(action).type) ? actor : [],
    );
  expect(actorsOf("vote", "survey")).not.toEqual([]);
  expect(actorsOf("vote", "survey").filter((actor) => actorsOf("join").includes(actor))).toEqual([]);

  const { status, body: away } = await importing(traveller, outward);
  expect([status, away.error]).toEqual([201, undefined]);
  const there = await viewOf(traveller, away);
  expect(withoutIds(there)).toEqual(withoutIds(before));
  for (const { id } of [client, project, exercise, run, issued, ...before.findings])
    expect(JSON.stringify(there)).not.toContain(id);
  const found = async (who, kind, q) => (await who.get(`/search?kind=${kind}&q=${q}`)).groups[0]?.items ?? [];
  expect(await found(traveller, "client", "larkfield")).toMatchObject([{ id: away.id }]);
  expect(await found(traveller, "finding", "no asset list")).toMatchObject([{ client_id: away.id }]);

  await traveller.patch(`/clients/${away.id}`, { contact_phone: "555 0199" });
  await traveller.addDocument(there.projects[0], "from-the-road.csv");
  await shortExercise(traveller, away, "Written on the road");
  const homeward = await exported(traveller, away);
  await owner.addDocument(project, "added-at-home.csv");

  const untouched = await everythingStored(home);
  const refusal = await importing(owner, homeward);
  expect([refusal.status, refusal.body.error.message]).toEqual([409, expect.stringMatching(/file: 1 document\.$/)]);
  expect(await everythingStored(home)).toEqual(untouched);

  expect(await importing(owner, homeward, "?existing=replace")).toMatchObject({ status: 200, body: { id: client.id } });
  const after = await viewOf(owner, client);
  expect(after.client.contact_phone).toBe("555 0199");
  expect(after.documents.slice(1)).toEqual(before.documents);
  expect(after.documents[0].filename).toBe("from-the-road.csv");
  expect(after.exercises).toMatchObject([{ id: exercise.id }, { title: "Written on the road" }]);
  for (const part of ["findings", "runs", "issued", "reports", "afterActions"])
    expect(after[part], part).toEqual(before[part]);
  expect(await found(owner, "finding", "no asset list")).toMatchObject([{ client_id: client.id }]);
  expect((await guestOf(home, link).send("GET", "/shared/files/pdf")).status).toBe(200);
  expect(
    (await owner.send("PATCH", `/exercises/${exercise.id}`, { version: before.exercises[0].version })).status,
  ).toBe(409);
  const log = (await owner.get("/workspace/audit-log?kind=export")).items;
  expect(log).toMatchObject(
    ["imported", "exported"].map((what) => ({ event: `client.${what}`, subject: client.name })),
  );

  // What was added on the road is known again on the next trip.
  expect((await importing(traveller, await exported(owner, client), "?existing=replace")).status).toBe(200);
  expect((await importing(owner, await exported(traveller, away), "?existing=replace")).status).toBe(200);
  expect((await viewOf(owner, client)).documents).toEqual(after.documents);

  const copy = (await importing(owner, outward, "?existing=copy")).body;
  expect(copy).toMatchObject({ name: `${client.name} (copy)`, report_count: 2, document_count: 2 });
  await owner.remove(`/clients/${client.id}`);
  expect((await viewOf(owner, copy)).files).toEqual(before.files);
  await owner.remove(`/clients/${copy.id}`);
  const { lost, gained } = changesBetween(withoutClient, await everythingStored(home));
  // The search index's own pages are rewritten within the hour.
  const isLeftOver = (row) => !/^(audit_events$|trigram_index_)/.test(JSON.parse(row).name);
  expect([...lost, ...gained].filter(isLeftOver)).toEqual([]);
});

test("a run that has not finished can go on where it is imported, and an analysis is asked for again", async () => {
  const server = await testServer(PUBLIC);
  const [owner, other] = [await signUp(server), await signUp(server)];
  const project = await owner.addProject();
  const client = { id: project.client_id };
  await owner.addDocument(project);
  const exercise = await shortExercise(owner, client);
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  await owner.create(`/exercises/${exercise.id}/run`, { rehearsal: true });
  await server.platform.db.updateTable("documents").set({ analysis_status: "processing" }).execute();

  const answers = await Promise.all([0, 1].map(async () => importing(other, await exported(owner, client))));

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const [{ id }] = (await other.get("/runs")).items;
  const { join_code, created_by } = await other.get(`/runs/${id}`);
  expect([join_code === run.join_code, created_by]).toEqual([false, null]);
  await other.create(`/join/${join_code}`, { name: "Guest" });
  const [document] = (await other.get(`/projects/${(await other.get("/projects")).items[0].id}/documents`)).items;
  expect(await other.analyze(document)).toMatchObject({ analysis_status: "completed", finding_count: 2 });
});

test("those invited hear of the date that a replacement brings, and of an exercise that it takes away", async () => {
  const { owner, client, exercise, change, delivered } = await invited();
  const bytes = await exported(owner, client);
  await change({ scheduled_for: "2099-04-01T15:00:00Z" });
  const later = await addExercise(owner, { client_id: client.id, participants: [FINANCE] });
  await later.invite();
  await delivered();

  await importing(owner, bytes, "?existing=replace");

  const mails = await delivered();
  const moved = { METHOD: "REQUEST", DTSTART: "20990302T150000Z", SEQUENCE: "2" };
  expect(mails.filter(({ UID }) => UID === exercise.id)).toMatchObject([moved, moved]);
  expect(mails.filter(({ UID }) => UID !== exercise.id)).toMatchObject([{ METHOD: "CANCEL", UID: later.exercise.id }]);
});
