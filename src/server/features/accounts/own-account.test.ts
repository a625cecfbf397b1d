import { expect, test } from "vitest";
import { guestOf, PASSWORD, signIn, signUp } from "../../testing/account.ts";
import { takeMail } from "../../testing/mail-server.ts";
import { testServer } from "../../testing/server.ts";
import { colleagueOf, invite } from "../../testing/team.ts";
import { ageSessions, serverWithMail, signedInVisitor, visitor } from "../../testing/visitor.ts";

const DAY_MINUTES = 24 * 60;
const [NEW_EMAIL, NEW_PASSWORD] = ["moved@firm.example", "a newer password"];
const inDays = (days) => new Date(Date.now() + days * DAY_MINUTES * 60_000).toISOString();

test("the operator can ask for longer passwords, and older ones still sign in", async () => {
  const server = await testServer({ PASSWORD_MIN_LENGTH: "15" });
  const owner = await signedInVisitor(server);
  const [browser, short] = [visitor(server), "fourteen chars"];

  for (const refused of [
    await browser.auth("sign-up/email", { email: NEW_EMAIL, password: short }),
    await browser.auth("reset-password", { token: "any", newPassword: short }),
    await owner.auth("change-password", { currentPassword: PASSWORD, newPassword: short }),
  ])
    expect(refused.body.error.message).toContain("at least 15 characters");

  const hash = await (await server.platform.auth.$context).password.hash("older");
  await server.platform.db.updateTable("account").set({ password: hash }).execute();
  expect((await browser.signIn(owner.email, "older")).status).toBe(200);
});

test("a password may be long and of any characters, and counts whole", async () => {
  const browser = visitor(await testServer());
  const password = ` 🔑 ünï ${"x".repeat(110)} `;
  await browser.auth("sign-up/email", { email: NEW_EMAIL, password });

  expect((await browser.signIn(NEW_EMAIL, password.slice(0, -1))).status).toBe(401);
  expect((await browser.signIn(NEW_EMAIL, password)).status).toBe(200);
});

test("changing the password needs the old one, and signs out the other sessions", async () => {
  const server = await testServer();
  const here = await signedInVisitor(server);
  const there = await signedInVisitor(server, here.email);
  const change = (currentPassword) => here.auth("change-password", { currentPassword, newPassword: NEW_PASSWORD });

  expect((await change("a wrong password")).status).toBe(400);
  expect(await there.who()).toBe(here.email);
  await change(PASSWORD);

  expect([await here.who(), await there.who()]).toEqual([here.email, undefined]);
  expect((await there.signIn(here.email, NEW_PASSWORD)).status).toBe(200);
});

test("a new address counts once its mailed code is typed, and the old one is told", async () => {
  const server = await serverWithMail();
  const owner = await signedInVisitor(server);
  expect((await owner.send("PUT", "/account/email", { email: NEW_EMAIL })).status).toBe(409);
  await owner.auth("email-otp/request-email-change", { newEmail: NEW_EMAIL });
  const { code } = await takeMail(NEW_EMAIL);

  await owner.auth("email-otp/change-email", { newEmail: "third@firm.example", otp: code });
  expect(await owner.who()).toBe(owner.email);
  await owner.auth("email-otp/change-email", { newEmail: NEW_EMAIL, otp: code });

  expect(await owner.who()).toBe(NEW_EMAIL);
  expect((await takeMail(owner.email, /was changed/)).text).toContain("another email address");
  expect((await owner.get("/workspace/audit-log?kind=account")).items).toMatchObject([
    { event: "account.email-changed", actor_email: owner.email, detail: `To ${NEW_EMAIL}` },
  ]);
  expect((await visitor(server).signIn(owner.email)).status).toBe(401);
  expect((await visitor(server).signIn(NEW_EMAIL)).status).toBe(200);
});

test("ten minutes after a sign-in, a sensitive change asks for the password again", async () => {
  const server = await testServer();
  const owner = await signedInVisitor(server);
  const elsewhere = await signedInVisitor(server, owner.email);
  await ageSessions(server, 11);
  const move = (browser) => browser.send("PUT", "/account/email", { email: NEW_EMAIL });

  await owner.auth("verify-password", { password: "a wrong password" });
  for (const refused of [
    await move(owner),
    await owner.send("DELETE", "/account"),
    await owner.auth("two-factor/enable"),
    await owner.auth("link-social", { provider: "oidc", password: "a wrong password" }),
    await owner.auth("unlink-account", { accountId: crypto.randomUUID(), password: "a wrong password" }),
  ])
    expect(refused.body.error.code).toBe("reauthenticate");

  await owner.auth("verify-password", { password: PASSWORD });
  expect((await move(elsewhere)).body.error.code).toBe("reauthenticate");
  expect((await move(owner)).body.email).toBe(NEW_EMAIL);
  expect((await owner.get("/workspace/audit-log?kind=account")).items).toMatchObject([
    { event: "account.email-changed", actor_email: owner.email, detail: `To ${NEW_EMAIL}` },
  ]);
});

test("sessions are listed without their secrets, and end one, the others or all at a time", async () => {
  const server = await testServer();
  const [{ email }, stranger] = [await signUp(server), await signUp(server)];
  const browsers = ["Laptop", "Phone", "Tablet"].map((name) => visitor(server, { "User-Agent": name }));
  for (const browser of browsers) await browser.signIn(email);
  const [laptop, phone] = browsers;
  const signedIn = () => Promise.all(browsers.map(async (browser) => Boolean(await browser.who())));

  const { items } = await laptop.get("/account/sessions");
  expect(items[0]).toMatchObject({ is_current: true, user_agent: "Laptop", ip_address: "127.0.0.1" });
  for (const { token } of await server.platform.db.selectFrom("session").select("token").execute())
    expect(JSON.stringify(items)).not.toContain(token);

  const phonePath = `/account/sessions/${items.find(({ user_agent }) => user_agent === "Phone").id}`;
  expect((await stranger.send("DELETE", phonePath)).status).toBe(404);
  await laptop.send("DELETE", phonePath);
  expect(await signedIn()).toEqual([true, false, true]);
  await laptop.auth("revoke-other-sessions");
  expect(await signedIn()).toEqual([true, false, false]);
  await phone.signIn(email);
  await laptop.auth("revoke-sessions");
  expect(await signedIn()).toEqual([false, false, false]);
  expect((await stranger.get("/account/sessions")).total).toBe(1);
});

test("a session's stored token opens nothing without the server's secret", async () => {
  const server = await testServer();
  await signUp(server);
  const { token } = await server.platform.db.selectFrom("session").select("token").executeTakeFirst();

  for (const headers of [{ Cookie: `muster.session_token=${token}` }, { Authorization: `Bearer ${token}` }])
    expect((await fetch(`${server.url}/api/v1/me`, { headers })).status).toBe(401);
});

test("a session in use is renewed for a week, but not after thirty days", async () => {
  const server = await testServer();
  const owner = await signedInVisitor(server);
  const expiries = () => server.platform.db.selectFrom("session").select("expiresAt").orderBy("expiresAt").execute();

  await ageSessions(server, 29 * DAY_MINUTES, { expiresAt: inDays(1) });
  const renewed = await owner.send("GET", "/me");
  expect(renewed.headers.getSetCookie().join()).toContain(`Max-Age=${7 * DAY_MINUTES * 60}`);
  expect((await expiries()).at(-1).expiresAt > inDays(6.9)).toBe(true);

  await ageSessions(server, 31 * DAY_MINUTES, { expiresAt: inDays(1) });
  await owner.who();
  expect(await owner.who()).toBeUndefined();
});

test("deleting an account takes its own workspace, leaves its work in a shared one, and never the last owner", async () => {
  const server = await testServer({ PUBLIC_URL: "http://127.0.0.1:9", SIGNUP: "open" });
  const [owner, loner] = [await signUp(server), await signUp(server)];
  const colleague = await colleagueOf(server, owner);
  const kept = await colleague.addClient();
  const link = guestOf(server, await colleague.create(`/clients/${kept.id}/questionnaire/link`, {}));
  await link.get("/questionnaire");
  await invite(owner, { email: NEW_EMAIL });
  await colleague.send("PUT", "/account/email", { email: NEW_EMAIL });
  await loner.addDocument(await loner.addProject());
  const { name } = (await owner.get("/me")).workspace;

  expect(await owner.get("/account/deletion")).toEqual({ deleted: [], left_without_owner: [name] });
  expect((await owner.send("DELETE", "/account")).status).toBe(409);
  await colleague.remove("/account");
  await loner.remove("/account");

  expect(await owner.get(`/clients/${kept.id}`)).toMatchObject({ name: kept.name });
  expect((await colleague.send("GET", "/me")).status).toBe(401);
  expect((await link.send("GET", "/questionnaire")).status).toBe(401);
  expect((await owner.get("/workspace/invitations")).items).toEqual([]);
  await expect(signIn(server, loner.email)).rejects.toThrow("Invalid email or password");
  for (const table of ["user", "account", "session", "organization", "clients"])
    expect(await server.platform.db.selectFrom(table).select("id").execute(), table).toHaveLength(1);
  await expect.poll(server.storedFiles, { timeout: 10_000 }).toEqual([]);
});

test("the audit log has each sign-in, failed or not, with how and from where", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const browser = visitor(server);
  await browser.signIn(owner.email, "a wrong password");
  await browser.signIn(owner.email);
  await browser.auth("sign-out");

  const by = { actor_email: owner.email, address: "127.0.0.1" };
  expect((await owner.get("/workspace/audit-log?kind=sign-in")).items).toMatchObject([
    { ...by, event: "account.signed-out" },
    { ...by, event: "account.signed-in", detail: "Password" },
    { ...by, event: "account.sign-in-failed", detail: "Password" },
    { ...by, event: "account.signed-in" },
  ]);
});
