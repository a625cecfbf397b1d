import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LIMITS } from "../../../model/limits.ts";
import { changesBetween, everythingStored } from "../../access/stored.ts";
import { fileForm, PUBLIC, REGISTER, signUp } from "../../testing/account.ts";
import { archiveOf, edited, entriesIn, manifestWith, rowsIn, tableOf } from "../../testing/archives.ts";
import { FINAL, issueFile, shortExercise } from "../../testing/issuing.ts";
import { testServer } from "../../testing/server.ts";
import { entryCounter, rowCounter } from "./limits.ts";

async function smallClient(owner, name) {
  const project = await owner.addProject({ client_name: name });
  const client = { id: project.client_id };
  const document = await owner.addDocument(project);
  const finding = await owner.create("/findings", { title: `${name} finding`, project_id: project.id });
  const exercise = await shortExercise(owner, client);
  await owner.patch(`/exercises/${exercise.id}`, { finding_ids: [finding.id] });
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  const issued = await issueFile(owner, client);
  const { workspace, user } = await owner.get("/me");
  return { client, project, document, finding, exercise, run, issued, workspace, user };
}

/** Two workspaces, one of which edits its own export before it imports it. */
async function neighbours() {
  const server = await testServer(PUBLIC);
  const [neighbour, owner] = [await signUp(server), await signUp(server)];
  const [theirs, ours] = [await smallClient(neighbour, "Theirs"), await smallClient(owner, "Ours")];
  const { bytes } = await owner.send("GET", `/clients/${ours.client.id}/export`);
  const entries = await entriesIn(bytes);
  return {
    ...{ server, owner, theirs, ours, bytes, entries },
    importing: (archive, existing = "replace") =>
      owner.send("POST", `/clients/import?existing=${existing}`, fileForm(archive)),
    withRow: (table, changes) => tableOf(table, [{ ...rowsIn(entries, table)[0], ...changes }]),
  };
}

test("an archive that names another workspace's ids and files neither changes nor reaches them", async () => {
  const { server, owner, theirs, ours, entries, importing, withRow } = await neighbours();
  const theirIds = Object.values(theirs).map(({ id }) => id);
  const asTheirs = (text) =>
    Object.entries(ours).reduce((all, [kind, { id }]) => all.replaceAll(id, theirs[kind].id), String(text));
  const renamed = Object.fromEntries(
    Object.entries(entries).map(([name, content]) => [
      asTheirs(name),
      name.startsWith("files/") ? content : asTheirs(content),
    ]),
  );
  const [exercise] = rowsIn(entries, "exercises");
  const [copied] = JSON.parse(exercise.findings);
  const pointing = {
    ...withRow("documents", { id: randomUUID(), file_path: theirs.document.file_path, file_size: 4 }),
    [`files/${theirs.document.file_path}`]: "Mine",
    ...withRow("exercises", { findings: JSON.stringify([{ ...copied, sourceFindingId: theirs.finding.id }]) }),
    ...tableOf("user", [{ ...rowsIn(entries, "user")[0], email: theirs.user.email }]),
    ...tableOf("member", [
      { id: randomUUID(), organizationId: ours.workspace.id, userId: ours.user.id, role: "owner", createdAt: "" },
    ]),
  };
  const before = await everythingStored(server);

  expect((await importing(await edited(renamed, {}))).status).toBe(201);
  expect((await importing(await edited(entries, pointing), "copy")).status).toBe(201);

  const { lost, gained } = changesBetween(before, await everythingStored(server));
  // `origins` only remembers what an id was in the archive.
  const stored = gained.filter((row) => JSON.parse(row).name !== "origins");
  const lostRecords = lost.filter((row) => !JSON.parse(row).name?.startsWith("trigram_index_"));
  expect([lostRecords, stored.filter((row) => theirIds.some((id) => row.includes(id)))]).toEqual([[], []]);
  expect(gained.map((row) => JSON.parse(row).name)).not.toContain("member");
  expect(String(await buffer(await server.platform.storage.read(theirs.document.file_path)))).toBe(REGISTER);

  // An exercise's id can be chosen, so it may be that of someone else's project.
  await owner.create("/exercises", { id: theirs.project.id, title: "Chosen id", client_id: ours.client.id });
  const second = { ...rowsIn(entries, "projects")[0], id: theirs.project.id };
  const projects = tableOf("projects", [...rowsIn(entries, "projects"), second]);
  expect((await importing(await edited(entries, projects))).body.project_count).toBe(2);
  const theirRows = (rows) => rows.filter((row) => row.includes(theirs.workspace.id));
  expect(theirRows(await everythingStored(server))).toEqual(theirRows(before));
});

test("an import cannot change a file that is here, such as a report that has gone out", async () => {
  const { owner, ours, entries, importing, withRow } = await neighbours();
  const other = { ...withRow("documents", { file_size: 7 }), [`files/${ours.document.file_path}`]: "Changed" };

  expect(
    (await importing(await edited(entries, { ...other, ...withRow("issued_reports", { name: "Changed" }) }))).status,
  ).toBe(200);

  expect(String((await owner.send("GET", `/documents/${ours.document.id}/file`)).bytes)).toBe(REGISTER);
  expect(await owner.get(`/issued-reports/${ours.issued.id}`)).toEqual(ours.issued);
  expect((await owner.send("GET", `/issued-reports/${ours.issued.id}/files/pdf`)).bytes.equals(FINAL)).toBe(true);
});

test("a damaged, forged or oversized archive is refused with its cause, and nothing is stored", async () => {
  const { server, theirs, ours, bytes, entries, importing, withRow } = await neighbours();
  const [client] = rowsIn(entries, "clients");
  const [step] = JSON.parse(rowsIn(entries, "exercises")[0].steps);
  const at = client.created_at;
  const join = (number) => ({
    run_id: ours.run.id,
    number,
    at,
    actor: randomUUID(),
    action: '{"type":"join","name":"A"}',
  });
  const many = (length, make) => Array.from({ length }, (_, index) => make(index + 1));
  const megabytes = (count) => Buffer.alloc(count * 2 ** 20, "\n");
  const edits = [
    [{ "files/../../outside": "x" }, 400, "does not belong"],
    [{ "/outside": "x" }, 400, "does not belong"],
    [manifestWith(entries, { kind: "backup" }), 400, "backup of a whole server"],
    [manifestWith(entries, { migrations: ["9999-later"] }), 400, "newer Muster"],
    [withRow("findings", { project_id: theirs.project.id }), 400, "FOREIGN KEY"],
    [withRow("findings", { workspace_id: theirs.workspace.id }), 400, "FOREIGN KEY"],
    [withRow("documents", { file_path: theirs.document.file_path }), 400, "lacks a file"],
    [withRow("documents", { file_size: 1 }), 400, "not the one that its record describes"],
    [withRow("documents", { file_type: "text/html" }), 400, "documents.file_type is not valid"],
    [{ [`files/issued/${ours.issued.id}.pdf`]: Buffer.alloc(FINAL.length) }, 400, "not the one that its record"],
    [withRow("findings", { hosts: "[" }), 400, "JSON that cannot be read"],
    [withRow("findings", { 'a" text); --': 1 }), 400, "has no column"],
    [withRow("findings", { description: "x".repeat(LIMITS.proseLength + 1) }), 400, "longer than 20,000"],
    [withRow("exercises", { client_id: null }), 400, "exercises.client_id is not valid"],
    [withRow("exercises", { steps: JSON.stringify(many(201, () => step)) }), 400, "exercises.steps is not valid"],
    [withRow("exercises", { version: 2 ** 40 }), 400, "exercises.version is not valid"],
    [tableOf("clients", [client, { ...client, id: randomUUID() }]), 400, "exactly one client"],
    [tableOf("run_events", [join(2)]), 400, "lacks some of its events"],
    [tableOf("run_events", many(1_001, join)), 400, "more participants"],
    [{ "files/large": megabytes(51) }, 413, "A file in the export is larger than the 50 MB limit."],
    [{ "records/plans/1.jsonl": megabytes(26), "records/plans/2.jsonl": megabytes(26) }, 413, "The text of one client"],
  ];
  const cases = [
    [bytes.subarray(0, -10), 400, "damaged or incomplete"],
    [await archiveOf({ ...entries, ...withRow("clients", { name: "Changed" }) }), 400, "does not match its checksums"],
    [FINAL, 400, "not one of Muster's archives"],
    [Buffer.from("age-encryption.org/v1\n"), 400, "is encrypted"],
    [Buffer.concat([bytes, ...Array(1_000).fill(gzipSync(Buffer.alloc(2 ** 20)))]), 400, "belong to no entry"],
  ];
  for (const [changes, ...refusal] of edits) cases.push([await edited(entries, changes), ...refusal]);
  const before = await everythingStored(server);

  for (const [archive, status, message] of cases) {
    const answer = await importing(archive);
    expect.soft([answer.status, answer.body.error?.message]).toEqual([status, expect.stringContaining(message)]);
  }

  expect(await everythingStored(server)).toEqual(before);
});

test("an archive is refused at the entry or record that takes it past a limit", () => {
  function countUpTo(last, count) {
    for (let done = 1; done < last; done++) count();
    return count;
  }
  const entries =
    (size, count = entryCounter()) =>
    () =>
      count("files/one", size);

  expect(countUpTo(10, entries(LIMITS.uploadBytes))).toThrow("larger than the 500 MB limit");
  expect(countUpTo(10_001, entries(0))).toThrow("at most 10,000 files");
  expect(countUpTo(200_001, rowCounter())).toThrow("at most 200,000 records");
});
