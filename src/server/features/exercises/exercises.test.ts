import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

const step = (fields = {}) => ({ title: "The call", description: "The bank rings.", ...fields });
const newOwner = async () => signUp(await testServer());

test("objectives, participants and steps become records with ids, in order", async () => {
  const owner = await newOwner();
  const exercise = await owner.create("/exercises", {
    title: "Drill",
    objectives: [" Decide fast "],
    participants: ["Owner"],
    steps: [step(), step({ title: "The note", duration: 120 })],
  });
  const withId = { id: expect.stringMatching(/^[\da-f-]{36}$/) };

  expect(exercise).toMatchObject({
    status: "draft",
    version: 1,
    objectives: [{ ...withId, text: "Decide fast" }],
    participants: [{ ...withId, name: "Owner" }],
    steps: [{ ...withId, order: 1, duration: 15, type: "discussion", completed: false }, { order: 2 }],
  });
  expect(await owner.patch(`/exercises/${exercise.id}`, { steps: exercise.steps.toReversed() })).toMatchObject({
    objectives: exercise.objectives,
    steps: [
      { id: exercise.steps[1].id, order: 1 },
      { id: exercise.steps[0].id, order: 2 },
    ],
  });
});

test("a step needs its words, 5 to 120 minutes, and branches that lead somewhere", async () => {
  const owner = await newOwner();
  const [id, elsewhere] = [randomUUID(), randomUUID()];
  const wrongFields = async (...steps) =>
    Object.keys((await owner.send("POST", "/exercises", { title: "Drill", steps })).body.error?.fields ?? {});

  expect(await wrongFields(step({ title: " ", description: "" }))).toEqual(["steps.0.title", "steps.0.description"]);
  expect(await wrongFields(step({ duration: 4 }), step({ duration: 5 }), step({ duration: 121 }))).toEqual([
    "steps.0.duration",
    "steps.2.duration",
  ]);
  expect(await wrongFields(step({ id }), step({ id }))).toEqual(["steps"]);
  expect(await wrongFields(step({ options: [{ label: "Pay", next_step_id: elsewhere }] }))).toEqual(["steps.0"]);
  expect(await wrongFields(step({ options: [{ label: "Pay", next_step_id: id }] }), step({ id }))).toEqual([]);
});

test("of several saves of the same version, one wins and the others are refused", async () => {
  const owner = await newOwner();
  const { id, version } = await owner.create("/exercises", { title: "Drill" });

  const saves = await Promise.all(
    ["A", "B", "C"].map((title) => owner.send("PATCH", `/exercises/${id}`, { title, version })),
  );

  expect(saves.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await owner.get(`/exercises/${id}`)).toEqual({
    ...saves.find(({ status }) => status === 200).body,
    version: 2,
  });
  expect((await owner.send("POST", "/exercises", { id, title: "Again" })).status).toBe(409);
});

test("an exercise keeps its own copy of a finding, and says when the source is gone", async () => {
  const owner = await newOwner();
  const project = await owner.addProject();
  const document = await owner.analyze(await owner.addDocument(project));
  const [reported] = await owner.findingsIn(project);
  const bare = await owner.create("/findings", { client_id: project.client_id, title: "Unlocked server room" });
  const finding_ids = [reported.id, bare.id];
  const { id, findings } = await owner.create("/exercises", {
    title: "Drill",
    client_id: project.client_id,
    finding_ids,
  });

  await owner.patch(`/findings/${bare.id}`, { title: "Reworded later" });
  await owner.remove(`/projects/${project.id}`);

  expect(findings).toMatchObject([
    {
      riskLevel: "high",
      mitigation: "Keep one copy offline",
      sourceDocumentId: document.id,
      evidence: { row: 2 },
      sourceDeleted: false,
    },
    { riskLevel: "medium", mitigation: "To be determined during the exercise" },
  ]);
  const kept = [{ ...findings[0], sourceDeleted: true }, findings[1]];
  expect((await owner.patch(`/exercises/${id}`, { finding_ids })).findings).toEqual(kept);
  expect((await owner.patch(`/exercises/${id}`, await owner.get(`/exercises/${id}`))).findings).toEqual(kept);
});

test("one client's findings cannot end up in another's exercise", async () => {
  const owner = await newOwner();
  const [client, other] = [await owner.addClient(), await owner.addClient({ name: "Other" })];
  const finding = await owner.create("/findings", { client_id: client.id, title: "No backups" });
  const exercise = await owner.create("/exercises", {
    title: "Drill",
    client_id: client.id,
    finding_ids: [finding.id],
  });

  const moved = await owner.send("PATCH", `/exercises/${exercise.id}`, { client_id: other.id });

  expect(moved.body.error.message).toBe("An exercise can only use findings of its own client.");
  expect(await owner.get(`/exercises/${exercise.id}`)).toEqual(exercise);
});

test("times are instants, whatever zone they were given in, and the list sorts and filters", async () => {
  const owner = await newOwner();
  await owner.create("/exercises", { title: "Undated", status: "scheduled", type: "predefined" });
  await owner.create("/exercises", {
    title: "New York",
    status: "scheduled",
    scheduled_for: "2027-03-01T09:00:00-05:00",
  });
  const tokyo = await owner.create("/exercises", {
    title: "Tokyo",
    status: "scheduled",
    scheduled_for: "2027-03-01T18:00:00+09:00",
  });
  const titles = async (query) => (await owner.get(`/exercises?${query}`)).items.map(({ title }) => title);

  expect(tokyo.scheduled_for).toBe("2027-03-01T09:00:00.000Z");
  expect(await titles("status=scheduled&sort=scheduled_for")).toEqual(["Tokyo", "New York", "Undated"]);
  expect(await titles("type=predefined")).toEqual(["Undated"]);
  expect((await owner.patch(`/exercises/${tokyo.id}`, { status: "completed" })).completed_at).toMatch(/Z$/);
  expect((await owner.patch(`/exercises/${tokyo.id}`, { status: "draft" })).completed_at).toBeNull();
});

test("a list gives each exercise's size, and finds and sorts it by its client", async () => {
  const owner = await newOwner();
  const steps = [10, 25].map((duration) => ({ title: "Step", description: "Text", type: "discussion", duration }));
  for (const name of ["Zenith", "Acme"])
    await owner.create("/exercises", { title: "Drill", client_id: (await owner.addClient({ name })).id });
  const list = async (query) => (await owner.get(`/exercises?${query}`)).items;
  await owner.patch(`/exercises/${(await list("q=zenith"))[0].id}`, { steps });

  expect(await list("sort=-client_name")).toMatchObject([
    { client_name: "Zenith", step_count: 2, minutes: 35, finding_count: 0 },
    { client_name: "Acme", step_count: 0, minutes: 0 },
  ]);
  expect(await list("")).not.toContainEqual(expect.objectContaining({ steps: expect.anything() }));
});
