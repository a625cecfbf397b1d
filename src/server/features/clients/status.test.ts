import { expect, test } from "vitest";
import { signUp } from "../../testing/account.ts";
import { issueFile, shortExercise } from "../../testing/issuing.ts";
import { testServer } from "../../testing/server.ts";

const statusOf = async (owner, { id }) => (await owner.get(`/clients/${id}`)).status;

test("any first piece of work puts a new client in progress, and no other client", async () => {
  const owner = await signUp(await testServer());
  const bystander = await owner.addClient();
  const firstPieces = {
    document: async ({ id }) => owner.addDocument(await owner.addProject({ client_id: id })),
    answer: ({ id }) => owner.patch(`/clients/${id}/questionnaire`, { answers: { mfa: { answer: "no" } } }),
    finding: ({ id }) => owner.create("/findings", { client_id: id, title: "No backups" }),
    estimate: ({ id }) => owner.create(`/clients/${id}/estimates`, {}),
    import: ({ id }) => owner.create("/reports/threatcaptain", { client_id: id, external_id: "1", breach_cost: 1 }),
    exercise: (client) => shortExercise(owner, client),
    adopted: async ({ id }) => owner.patch(`/exercises/${(await shortExercise(owner)).id}`, { client_id: id }),
  };

  for (const [name, work] of Object.entries(firstPieces)) {
    const client = await owner.addClient({ name });
    await work(client);
    expect(await statusOf(owner, client), name).toBe("in-progress");
  }
  expect(await statusOf(owner, bystander)).toBe("new");
});

test("the issued plan completes a client, the next exercise reopens it, and a status set by hand stands between", async () => {
  const owner = await signUp(await testServer());
  const client = await owner.addClient();
  const exercise = await shortExercise(owner, client);

  await issueFile(owner, client);
  expect(await statusOf(owner, client), "an exercise is still to be held").toBe("in-progress");
  await owner.patch(`/exercises/${exercise.id}`, { status: "completed" });
  await issueFile(owner, client);
  expect(await statusOf(owner, client)).toBe("completed");
  await shortExercise(owner, client);
  expect(await statusOf(owner, client)).toBe("in-progress");

  await owner.patch(`/clients/${client.id}`, { status: "completed" });
  await owner.create("/findings", { client_id: client.id, title: "No backups" });
  await owner.patch(`/exercises/${exercise.id}`, { client_id: client.id, title: "Renamed" });
  expect(await statusOf(owner, client)).toBe("completed");
});
