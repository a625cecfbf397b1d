import { expect, test } from "vitest";
import { CLINIC, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

test("a client is created with defaults, and a change touches only its own fields", async () => {
  const owner = await signUp(await testServer());
  const client = await owner.addClient({ size: "Enterprise" });

  expect(await owner.addClient()).toMatchObject({ ...CLINIC, size: "Small", status: "new", project_count: 0 });
  expect(client.created_at).toMatch(/^\d{4}-.*\.\d{3}Z$/);
  expect(await owner.patch(`/clients/${client.id}`, { status: "completed" })).toMatchObject({
    ...CLINIC,
    size: "Enterprise",
    status: "completed",
  });
});

test("each wrong field gets its own message", async () => {
  const owner = await signUp(await testServer());

  const { status, body } = await owner.send("POST", "/clients", {
    name: " A ",
    contact_name: "B",
    contact_email: "b@",
    contact_phone: "12345",
  });

  expect(status).toBe(400);
  expect(body.error.fields).toEqual({
    name: "Client name must be at least 2 characters.",
    industry: "Please select an industry.",
    contact_name: "Contact name must be at least 2 characters.",
    contact_email: "Please enter a valid email address.",
    contact_phone: "Please enter a valid phone number.",
  });
});

test("the list searches, filters, sorts and pages", async () => {
  const owner = await signUp(await testServer());
  await owner.addClient({ name: "Zenith Tools", industry: "Manufacturing", contact_name: "Head of Café" });
  await owner.addClient({ name: "Écoles Réunies", industry: "Education", status: "completed" });
  await owner.addClient({ name: "acme 100% Retail", industry: "Retail" });
  const names = async (query) => (await owner.get(`/clients?${query}`)).items.map(({ name }) => name);

  expect(await names("sort=name")).toEqual(["acme 100% Retail", "Écoles Réunies", "Zenith Tools"]);
  expect(await names("q=REUNIES+ecole")).toEqual(["Écoles Réunies"]);
  expect(await names("q=cafe")).toEqual(["Zenith Tools"]);
  expect(await names("q=%25")).toEqual(["acme 100% Retail"]);
  expect(await names("q=_")).toEqual([]);
  expect(await names("industry=Education&status=completed")).toEqual(["Écoles Réunies"]);
  expect(await owner.get("/clients?sort=-name&limit=1&offset=2")).toMatchObject({
    total: 3,
    items: [{ name: "acme 100% Retail" }],
  });
  expect(await owner.get("/clients?offset=50")).toEqual({ total: 3, items: [] });
});

test("pasted text keeps its quotes and loses only what a database cannot hold", async () => {
  const owner = await signUp(await testServer());
  const client = await owner.addClient({ name: "“O’Neil”\0 <&> '; -- \ud800 Łódź 🏥" });
  expect(client.name).toBe("“O’Neil” <&> '; -- \ufffd Łódź 🏥");
});

test("deleting a client takes its projects, files, findings and exercises, and no one else's", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const [doomed, kept] = [await owner.addProject(), await owner.addProject({ client_name: "Another client" })];
  for (const project of [doomed, kept]) {
    await owner.analyze(await owner.addDocument(project));
    await owner.create("/exercises", { title: "Drill", client_id: project.client_id });
  }
  expect(await owner.get(`/clients/${doomed.client_id}`)).toMatchObject({
    project_count: 1,
    document_count: 1,
    finding_count: 2,
    exercise_count: 1,
  });

  await owner.remove(`/clients/${doomed.client_id}`);

  for (const list of ["/projects", "/findings", "/exercises"]) {
    expect(new Set((await owner.get(list)).items.map((item) => item.client_id))).toEqual(new Set([kept.client_id]));
  }
  await expect.poll(server.storedFiles, { timeout: 15_000 }).toEqual([expect.stringContaining(kept.id)]);
});
