import { expect, test } from "vitest";
import { bearing } from "../../access/engagement.ts";
import { everythingStored } from "../../access/stored.ts";
import { caller, signUp } from "../../testing/account.ts";
import { follow, liveRun } from "../../testing/live.ts";
import { testServer } from "../../testing/server.ts";
import { colleagueOf, holding, invite } from "../../testing/team.ts";
import { ageSessions, signedInVisitor, turnOnSecondFactor } from "../../testing/visitor.ts";

async function keyOf(server, maker, fields = {}) {
  const { body } = await maker.send("POST", "/api-keys", { name: "Nightly", role: "consultant", ...fields });
  return { ...body, ...bearing(server, body.key) };
}
const reads = async (who, headers = {}) => (await who.send("GET", "/clients", undefined, headers)).status;
const writes = async (who) => (await who.send("POST", "/exercises", { title: "Drill" })).status;

test("a key is shown once, stored hashed, named in the audit log, and ends with its streams when revoked", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { run } = await liveRun(server, owner);
  const key = await keyOf(server, owner, { expires_in_days: 30 });

  expect(key.key).toMatch(/^muster_[a-zA-Z]{48}$/);
  expect(Math.round((Date.parse(key.expires_at) - Date.parse(key.created_at)) / 3_600_000)).toBe(30 * 24);
  expect(key).toMatchObject({ start: key.key.slice(0, 11), last_used_at: null });
  await key.remove(`/clients/${(await key.addClient({ name: "Passing" })).id}`);
  const listed = await owner.get("/api-keys");
  expect(listed.items).toMatchObject([{ id: key.id, name: "Nightly", last_used_at: expect.any(String) }]);
  expect(JSON.stringify([listed, await everythingStored(server)])).not.toContain(key.key.slice(11));

  const stream = await follow(server, `/runs/${run.id}/stream`, key.headers);
  await owner.remove(`/api-keys/${key.id}`);
  await expect.poll(() => stream.hasEnded).toBe(true);
  expect(await reads(key)).toBe(401);
  expect(await reads(key, owner.headers)).toBe(401);
  expect((await owner.get("/workspace/audit-log?q=nightly")).items).toMatchObject([
    { event: "key.revoked", via: "session", subject_id: key.id },
    { event: "client.deleted", via: "api-key", key_id: key.id, key_name: "Nightly", actor_email: owner.email },
    { event: "key.created", subject: "Nightly", detail: "Consultant, for 30 days" },
  ]);

  const expired = await keyOf(server, owner, { expires_in_days: 1 });
  await server.platform.db.updateTable("apikey").set({ expiresAt: "2020-01-01T00:00:00.000Z" }).execute();
  expect((await owner.get("/api-keys")).items).toEqual([]);
  for (const wrong of [expired.key, `${key.key}x`, "muster_", "", "a.b.c"])
    expect(await reads(bearing(server, wrong)), wrong).toBe(401);
});

test("a key keeps to one workspace and to its maker's role, and ends for good when they go", async () => {
  const server = await testServer();
  const [owner, guest] = [await signUp(server), await signUp(server)];
  const [{ workspace }, { user, workspace: home }] = [await owner.get("/me"), await guest.get("/me")];
  const join = async () =>
    guest.send("POST", "/invitation/accept", undefined, holding(await invite(owner, { email: guest.email })));
  await join();
  const member = caller(server, { ...guest.headers, "X-Workspace": workspace.id });
  const [key, atHome, owners] = [await keyOf(server, member), await keyOf(server, guest), await keyOf(server, owner)];

  expect(await key.get("/me")).toMatchObject({ workspace: { id: workspace.id }, workspaces: [{ id: workspace.id }] });
  expect(await reads(key, { "X-Workspace": workspace.id })).toBe(200);
  expect(await reads(key, { "X-Workspace": home.id })).toBe(404);
  expect(await owners.get("/me")).toMatchObject({ workspace: { role: "consultant" }, runs_site: false });
  expect((await caller(server, owners.headers).send("GET", "/api/auth/get-session")).body).toBeNull();

  const idsFor = async (who) => (await who.get("/api-keys")).items.map(({ id }) => id);
  expect(await idsFor(owner)).toEqual([owners.id, key.id]);
  expect(await idsFor(member)).toEqual([key.id]);
  expect((await member.send("DELETE", `/api-keys/${owners.id}`)).status).toBe(404);
  expect((await guest.send("DELETE", `/api-keys/${key.id}`)).status).toBe(404);
  expect((await owner.send("DELETE", `/api-keys/${atHome.id}`)).status).toBe(404);
  await owner.remove(`/api-keys/${(await keyOf(server, member)).id}`);

  expect(await writes(key)).toBe(201);
  await owner.patch(`/workspace/members/${user.id}`, { role: "read-only" });
  expect([await reads(key), await writes(key)]).toEqual([200, 403]);
  expect((await member.get("/api-keys")).items).toMatchObject([{ role: "read-only" }]);
  expect((await member.send("POST", "/api-keys", { name: "More", role: "consultant" })).status).toBe(403);
  await member.remove(`/api-keys/${(await member.create("/api-keys", { name: "Reader" })).id}`);

  await owner.remove(`/workspace/members/${user.id}`);
  await join();
  expect([await reads(member), await reads(key), await reads(atHome)]).toEqual([200, 401, 200]);
  await guest.remove("/account");
  expect(await reads(atHome)).toBe(401);
});

test("a key that was made without a second factor never passes a workspace's rule", async () => {
  const server = await testServer();
  const account = await signUp(server);
  const colleagues = await keyOf(server, await colleagueOf(server, account));
  const owner = await signedInVisitor(server, account.email);
  const earlier = await keyOf(server, owner);
  const token = bearing(server, (await earlier.create("/tokens")).token);
  await turnOnSecondFactor(owner);
  const later = await keyOf(server, owner);
  const stream = await follow(server, "/workspace/access", earlier.headers);

  await owner.send("PUT", "/workspace/two-factor", { required: true });

  await expect.poll(() => stream.hasEnded).toBe(true);
  for (const refused of [earlier, token, colleagues])
    expect((await refused.send("GET", "/clients")).body.error.code).toBe("two_factor_required");
  expect(await reads(later)).toBe(200);
  expect((await owner.get("/api-keys")).items.map((key) => key.lacks_two_factor)).toEqual([false, true, true]);
});

test("making a key needs a recent sign-in and a sound request, and only Muster's own route does it", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const make = (fields) => owner.send("POST", "/api-keys", { name: "Nightly", ...fields });

  for (const bad of [{ name: " " }, { name: "x".repeat(101) }, { role: "owner" }, { expires_in_days: 0 }])
    expect(Object.keys((await make(bad)).body.error.fields)).toEqual(Object.keys(bad));
  // Ignoring it would give a key that never expires.
  expect((await make({ expires_at: "2030-01-01" })).status).toBe(400);
  expect((await owner.send("POST", "/api/auth/api-key/create", { name: "Unbound" })).status).toBe(404);
  expect((await make({})).body).toMatchObject({ role: "read-only", expires_at: null });
  for (let made = 1; made < 50; made++) await make({});
  expect((await make({})).body.error.message).toContain("50 keys");

  await ageSessions(server, 11);
  expect((await make({})).body.error.code).toBe("reauthenticate");
});
