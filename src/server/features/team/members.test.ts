import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { caller, example, fileForm, guestOf, PASSWORD, REQUEST, signIn, signUp } from "../../testing/account.ts";
import { follow } from "../../testing/live.ts";
import { testServer } from "../../testing/server.ts";
import { colleagueOf, holding, invite } from "../../testing/team.ts";

const CLOSED = { PUBLIC_URL: "http://127.0.0.1:9" };

const statusOf = async (who, path) => (await who.send("GET", path)).status;
const issue = (who, client) =>
  who.create(`/clients/${client.id}/issued-reports/scip`, fileForm(example("response-plan.pdf")));

async function runOf(owner) {
  const steps = [{ title: "The note", description: "Who is called?" }];
  const exercise = await owner.create("/exercises", { title: "Drill", steps });
  return owner.create(`/exercises/${exercise.id}/run`);
}

async function watching(server, who, { id }) {
  const screen = { Authorization: `Bearer ${(await who.get(`/runs/${id}`)).screen_token}` };
  const streams = [
    await follow(server, `/runs/${id}/stream`, who.headers),
    await follow(server, "/live/screen", screen),
    await follow(server, "/workspace/access", who.headers),
  ];
  return { screen: caller(server, screen), ended: () => streams.map(({ hasEnded }) => hasEnded) };
}

test("a workspace keeps an owner, even when two step down or remove each other at the same instant", async () => {
  const server = await testServer();
  const founder = await signUp(server);
  const first = { ...founder, id: (await founder.get("/me")).user.id };
  const demote = (who, whom) => who.send("PATCH", `/workspace/members/${whom.id}`, { role: "consultant" });
  const remove = (who, whom) => who.send("DELETE", `/workspace/members/${whom.id}`);
  const leave = (who) => who.send("POST", "/workspace/leave");

  for (const step of [demote, remove, leave]) expect((await step(first, first)).status).toBe(409);

  const second = await colleagueOf(server, first, "owner");
  const { db } = server.platform;
  const both = await db.selectFrom("member").selectAll().execute();
  for (let round = 0; round < 3; round++) {
    for (const step of [demote, remove, leave, (who) => demote(who, who)]) {
      const answers = await Promise.all([step(first, second), step(second, first)]);
      expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
      expect(await db.selectFrom("member").select("id").where("role", "=", "owner").execute()).toHaveLength(1);
      await db.deleteFrom("member").execute();
      await db.insertInto("member").values(both).execute();
    }
  }
});

test("removal ends a member's streams, room screen and links at once, and leaves everyone else's", async () => {
  const server = await testServer(CLOSED);
  const owner = await signUp(server);
  const [leaver, other] = [await colleagueOf(server, owner), await colleagueOf(server, owner)];
  const [client, run] = [await owner.addClient(), await runOf(owner)];
  const issued = await issue(owner, client);
  const shareBy = async (who) => guestOf(server, await who.create(`/issued-reports/${issued.id}/links`, {}));
  const [leaversLink, othersLink] = [await shareBy(leaver), await shareBy(other)];
  const questionnaire = guestOf(server, await leaver.create(`/clients/${client.id}/questionnaire/link`, {}));
  const [leavers, owners] = [await watching(server, leaver, run), await watching(server, owner, run)];
  expect((await owner.get("/workspace/members")).items.map((each) => each.open_links)).toEqual([0, 2, 1]);
  const [wayBack, unrelated] = [await invite(owner), await invite(owner)];
  expect((await other.send("PUT", "/account/email", { email: wayBack.email })).status).toBe(200);

  await owner.remove(`/workspace/members/${leaver.id}`);
  await owner.remove(`/workspace/members/${other.id}?keep_links=true`);

  await expect.poll(leavers.ended).toEqual([true, true, true]);
  expect(owners.ended()).toEqual([false, false, false]);
  expect(await statusOf(leaver, `/runs/${run.id}/stream`)).toBe(404);
  expect(await statusOf(leavers.screen, "/live/screen")).toBe(401);
  const borrowed = leavers.screen.headers.Authorization.replace(leaver.id, (await owner.get("/me")).user.id);
  expect(await statusOf(caller(server, { Authorization: borrowed }), "/live/screen")).toBe(401);
  expect(await statusOf(leaversLink, "/shared")).toBe(401);
  expect(await statusOf(questionnaire, "/questionnaire")).toBe(401);
  expect(await statusOf(othersLink, "/shared")).toBe(200);
  // Signing in again earns no workspace of their own on the firm's server.
  expect(await statusOf(await signIn(server, leaver.email), "/me")).toBe(404);
  expect((await other.send("POST", "/invitation/accept", undefined, holding(wayBack))).status).toBe(404);
  expect((await owner.get("/workspace/invitations")).items).toMatchObject([{ id: unrelated.id }]);

  // A room's screen rests on the membership, not on a session.
  expect((await owner.send("POST", "/api/auth/revoke-sessions", {})).status).toBe(200);
  expect((await follow(server, "/live/screen", owners.screen.headers)).hasEnded).toBe(false);
  await (await signIn(server, owner.email)).remove(`/runs/${run.id}`);
  expect(await statusOf(owners.screen, "/live/screen")).toBe(401);
});

test("a workspace that requires a second factor shuts out members without one, who may still leave", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const reader = await colleagueOf(server, owner, "read-only");
  const readers = await watching(server, reader, await runOf(owner));
  const demand = (required) => owner.send("PUT", "/workspace/two-factor", { required });

  expect((await demand(true)).status).toBe(409);
  await server.platform.db.updateTable("user").set({ twoFactorEnabled: true }).where("id", "!=", reader.id).execute();
  expect((await demand(true)).status).toBe(200);

  await expect.poll(readers.ended).toEqual([true, true, true]);
  expect(await statusOf(readers.screen, "/live/screen")).toBe(401);
  expect((await reader.send("GET", "/clients")).body.error.code).toBe("two_factor_required");
  expect((await reader.get("/me")).workspace.requires_two_factor).toBe(true);
  expect((await owner.get("/workspace/members")).items.map((each) => each.has_two_factor)).toEqual([true, false]);
  await demand(false);
  expect(await statusOf(reader, "/clients")).toBe(200);
  await demand(true);
  expect((await reader.send("POST", "/workspace/leave")).status).toBe(204);
  expect((await owner.get("/workspace/members")).total).toBe(1);
});

test("every change to the team needs a recent sign-in", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { id } = (await owner.get("/me")).user;
  const longAgo = new Date(Date.now() - 3_600_000).toISOString();
  await server.platform.db.updateTable("session").set({ createdAt: longAgo, confirmedAt: longAgo }).execute();

  for (const [method, path, body] of [
    ["POST", "/invitations", { email: "a@example.com", role: "owner" }],
    ["PATCH", `/members/${id}`, { role: "owner" }],
    ["DELETE", `/members/${id}`],
    ["POST", "/leave"],
    ["PUT", "/two-factor", { required: false }],
    ["DELETE", "?name=Muster"],
  ])
    expect((await owner.send(method, `/workspace${path}`, body)).body.error.code, path).toBe("reauthenticate");
});

test("deleting the firm's workspace takes its files and Inbox, and leaves the site to the operator alone", async () => {
  const server = await testServer({ ...CLOSED, SIGNUP: "open" });
  const [owner, neighbour] = [await signUp(server), await signUp(server)];
  const [firstLink] = server.said.filter((line) => line.includes("setup="));
  const colleague = await colleagueOf(server, owner);
  await issue(owner, await owner.addClient());
  await owner.addDocument(await owner.addProject());
  const kept = await neighbour.addDocument(await neighbour.addProject());
  await owner.patch("/site", { tagline: "The old firm" });
  await caller(server).create("/contact", REQUEST);
  const colleagues = await watching(server, colleague, await runOf(owner));

  expect((await owner.send("DELETE", "/workspace?name=Another")).status).toBe(400);
  await owner.remove("/workspace?name=muster");

  await expect.poll(colleagues.ended).toEqual([true, true, true]);
  await expect.poll(() => server.storedFiles().filter((path) => path.includes("/files/"))).toHaveLength(1);
  expect(await statusOf(neighbour, `/documents/${kept.id}/file`)).toBe(200);
  expect(await server.platform.db.selectFrom("clients").select("id").execute()).toHaveLength(1);

  async function registeredWith(line) {
    const email = `${randomUUID()}@example.com`;
    const headers = { "X-Setup-Token": line.replace(/.*setup=/, "") };
    await caller(server, headers).send("POST", "/api/auth/sign-up/email", { email, password: PASSWORD });
    return signIn(server, email);
  }
  for (const who of [neighbour, await signIn(server, colleague.email), await registeredWith(firstLink)])
    expect((await who.get("/me")).runs_site).toBe(false);
  const operator = await registeredWith(server.said.findLast((line) => line.includes("setup=")));
  expect((await operator.get("/inbox")).total).toBe(0);
  expect((await operator.get("/site")).tagline).not.toBe("The old firm");
});
