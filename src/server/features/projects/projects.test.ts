import { expect, test } from "vitest";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

test("a project given only a client's name finds that client or creates it", async () => {
  const owner = await signUp(await testServer());
  const client = await owner.addClient({ name: "Café Nord" });

  const known = await owner.addProject({ client_name: "cafe  nord" });
  const fresh = await owner.addProject({ client_name: "Café" });

  expect(known).toMatchObject({
    client_id: client.id,
    client_name: "Café Nord",
    description: null,
    created_by: (await owner.get("/me")).user.id,
  });
  expect(await owner.get(`/clients/${fresh.client_id}`)).toMatchObject({
    name: "Café",
    industry: "Other",
    contact_name: null,
  });
});

test("a project needs a name and a client", async () => {
  const owner = await signUp(await testServer());
  const { body } = await owner.send("POST", "/projects", { name: "ab" });
  expect(body.error.fields).toEqual({
    name: "Project name must be at least 3 characters.",
    client_name: "Client name must be at least 2 characters.",
  });
});

test("a project can be edited, and follows its client's name", async () => {
  const owner = await signUp(await testServer());
  const project = await owner.addProject({ description: "First" });

  await owner.patch(`/clients/${project.client_id}`, { name: "Renamed Clinic" });
  await owner.patch(`/projects/${project.id}`, { name: "Second review" });

  expect((await owner.get("/projects?q=renamed+second")).items).toMatchObject([
    { name: "Second review", description: "First", client_name: "Renamed Clinic" },
  ]);
});

test("a project deleted during its analysis leaves no file, finding or job", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const project = await owner.addProject();
  await owner.addDocument(project);

  await owner.send("POST", `/projects/${project.id}/analyze`);
  await owner.remove(`/projects/${project.id}`);

  await expect.poll(() => server.platform.db.selectFrom("jobs").selectAll().execute(), { timeout: 30_000 }).toEqual([]);
  expect(server.storedFiles()).toEqual([]);
  expect((await owner.get("/findings")).total).toBe(0);
});
