import { expect, onTestFinished, test } from "vitest";
import { ownTables } from "../../access/stored.ts";
import { caller, PASSWORD, signIn, signUp } from "../../testing/account.ts";
import { mailServer, takeMail } from "../../testing/mail-server.ts";
import { testServer } from "../../testing/server.ts";
import { colleagueOf, holding, invite, signUpWith } from "../../testing/team.ts";

const CLOSED = { PUBLIC_URL: "http://127.0.0.1:9" };

const accept = (who, invitation) => who.send("POST", "/invitation/accept", undefined, holding(invitation));
const opens = async (server, invitation) =>
  (await caller(server, holding(invitation)).send("GET", "/invitation")).status === 200;
const refusalOf = async (server, invitation) =>
  (await caller(server, holding(invitation)).send("GET", "/invitation")).body.error.message;
const addressesIn = async (owner) => (await owner.get("/workspace/members")).items.map(({ email }) => email);

async function everyRow({ platform: { db } }) {
  const tables = await ownTables(db);
  return JSON.stringify(await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute())));
}

test("a link lets its own address sign up on a closed server, once, into that workspace alone", async () => {
  const server = await testServer(CLOSED);
  const owner = await signUp(server);
  const invitation = await invite(owner, { email: "New.Colleague@Example.com", role: "read-only" });

  expect(invitation.url).toMatch(/^http:\/\/127.0.0.1:9\/auth\/invitation#[\w-]{32}$/);
  expect(await everyRow(server)).not.toContain(holding(invitation)["X-Invitation"]);
  expect(await caller(server, holding(invitation)).get("/invitation")).toEqual({
    email: "new.colleague@example.com",
    role: "read-only",
    workspace_id: (await owner.get("/me")).workspace.id,
    workspace_name: "Muster",
    invited_by: expect.any(String),
    expires_at: invitation.expires_at,
    requires_two_factor: false,
  });
  expect((await signUpWith(server, invitation, { email: "other@example.com" })).status).toBe(403);
  const withoutLink = { email: invitation.email, password: PASSWORD };
  expect((await caller(server).send("POST", "/api/auth/sign-up/email", withoutLink)).status).toBe(403);

  expect((await signUpWith(server, invitation)).status).toBe(200);
  const colleague = await signIn(server, invitation.email);
  expect((await colleague.get("/me")).workspaces).toEqual([
    { ...(await owner.get("/me")).workspace, role: "read-only" },
  ]);
  expect(await refusalOf(server, invitation)).toContain("has been used");
  expect((await owner.get("/workspace/invitations")).items).toEqual([]);
  expect((await owner.send("POST", "/workspace/invitations", { ...withoutLink, role: "owner" })).status).toBe(400);
});

test("an account accepts only its own invitation, and inviting does not tell whether it exists", async () => {
  const server = await testServer();
  const [owner, guest, stranger] = [await signUp(server), await signUp(server), await signUp(server)];
  const [known, unknown] = [await invite(owner, { email: guest.email }), await invite(owner)];
  const blank = { id: "", email: "", url: "", expires_at: "" };
  const offerOf = async (invitation) => ({
    ...(await caller(server, holding(invitation)).get("/invitation")),
    ...blank,
  });

  expect({ ...known, ...blank }).toEqual({ ...unknown, ...blank });
  expect(await offerOf(known)).toEqual(await offerOf(unknown));
  expect((await accept(stranger, known)).status).toBe(403);
  const answers = await Promise.all([accept(guest, known), accept(guest, known)]);

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect((await guest.get("/me")).workspaces.map(({ role }) => role)).toEqual(["owner", "consultant"]);
  expect(await owner.get("/workspace/invitations")).toMatchObject({ can_mail: false, link_reach: "this-computer" });
  const mailed = { email: stranger.email, role: "owner", send_mail: true };
  expect((await owner.send("POST", "/workspace/invitations", mailed)).body.error.message).toContain("SMTP_URL");
});

test("an invitation dies when it is revoked, renewed or 7 days old, or its sender stops being an owner", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const partner = await colleagueOf(server, owner, "owner");
  const [revoked, renewed, old] = [await invite(owner), await invite(owner), await invite(owner)];
  const partners = await invite(partner);

  expect(Math.round((Date.parse(old.expires_at) - Date.now()) / 3_600_000)).toBe(7 * 24);
  await owner.remove(`/workspace/invitations/${revoked.id}`);
  const renewal = await invite(owner, { email: renewed.email });
  const expiresAt = new Date().toISOString();
  await server.platform.db.updateTable("invitation").set({ expiresAt }).where("id", "=", old.id).execute();
  await owner.patch(`/workspace/members/${partner.id}`, { role: "consultant" });
  await owner.patch(`/workspace/members/${partner.id}`, { role: "owner" });

  for (const [dead, why] of [
    [revoked, "withdrawn"],
    [renewed, "replaced"],
    [old, "expired"],
    [partners, "withdrawn"],
  ]) {
    expect(await refusalOf(server, dead)).toContain(why);
    expect((await signUpWith(server, dead)).status).toBe(403);
  }
  expect(await opens(server, renewal)).toBe(true);
});

test("making invitations and guessing links are both limited", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const invitations = await Promise.all(Array.from({ length: 50 }, () => invite(owner)));
  await expect(invite(owner)).rejects.toThrow("429");

  for (let guess = 0; guess < 50; guess++) await opens(server, { url: `#${guess}` });
  expect((await caller(server, holding(invitations[0])).send("GET", "/invitation")).status).toBe(429);
});

test("a mailed link is stored nowhere, outlasts a mail server that is down, and tells of a refusal", async () => {
  const mail = await mailServer();
  onTestFinished(mail.stop);
  const server = await testServer({ ...CLOSED, SMTP_URL: mail.url });
  const owner = await signUp(server);
  const statuses = async () => (await owner.get("/workspace/invitations")).items.map((each) => each.mail_status);
  mail.refusals["nobody@example.com"] = [550, "No such user"];

  await mail.stop();
  const invitation = await invite(owner, { send_mail: true });
  expect(invitation).toMatchObject({ url: null, mail_status: "sending" });
  await expect.poll(() => everyRow(server)).toMatch(/"attempts":1,[^}]*"leased_until":null/);
  await mail.start();
  await invite(owner, { email: "nobody@example.com", send_mail: true });
  await expect.poll(statuses, { timeout: 20_000 }).toEqual(["failed", "sent"]);

  const { text } = mail.received.find(({ recipients }) => recipients[0] === invitation.email);
  expect(text).toContain("invites you to join the workspace “Muster”.");
  const mailed = { email: invitation.email, url: /http\S+/.exec(text)[0] };
  expect(await everyRow(server)).not.toContain(holding(mailed)["X-Invitation"]);

  // Whoever holds the link learns nothing from the team's list until the address is confirmed.
  await signUpWith(server, mailed);
  expect(await addressesIn(owner)).toEqual([owner.email]);
  await server.platform.db.updateTable("user").set({ emailVerified: true }).execute();
  await signIn(server, mailed.email);
  expect(await addressesIn(owner)).toEqual([owner.email, mailed.email]);

  await owner.remove(`/workspace/members/${(await owner.get("/workspace/members")).items[1].id}`);
  expect((await signUpWith(server, await invite(owner, { email: mailed.email }))).status).toBe(200);
  expect((await takeMail(mailed.email, /already have/)).text).toContain("open the invitation again and choose Sign In");
});

test("an address that a provider has verified stands in for the link, but only on a closed server", async () => {
  for (const [SIGNUP, members] of [
    ["invitation", 2],
    ["open", 1],
  ]) {
    const server = await testServer({ ...CLOSED, SIGNUP });
    const owner = await signUp(server);
    const [{ email }, { signUpGate, auth }] = [await invite(owner), server.platform];
    const refusalFor = (applicant) => signUpGate.refusalFor({ headers: new Headers(), email, ...applicant });

    expect(await refusalFor({ isEmailVerified: true })).toBeUndefined();
    for (const applicant of [{ isEmailVerified: false }, { isEmailVerified: true, email: "other@example.com" }])
      expect(Boolean(await refusalFor(applicant))).toBe(SIGNUP === "invitation");
    const { adapter } = await auth.$context;
    const user = await adapter.create({ model: "user", data: { name: "Colleague", email, emailVerified: true } });
    await signUpGate.admit(user, new Headers());
    expect(await addressesIn(owner)).toHaveLength(members);
  }
});
