import { expect, onTestFinished, test } from "vitest";
import { originOf } from "../../platform/config.ts";
import { PASSWORD, signUp } from "../../testing/account.ts";
import { identityProvider } from "../../testing/identity-provider.ts";
import { testServer } from "../../testing/server.ts";
import { invite } from "../../testing/team.ts";
import { ageSessions, signedInVisitor, turnOnSecondFactor, visitor } from "../../testing/visitor.ts";

const EMAIL = "lead@firm.example";
const [DONE, REFUSED] = ["/auth/login?provider=done", "/auth/login?error=account_not_linked"];

async function withProvider(settings = {}) {
  const provider = await identityProvider();
  onTestFinished(provider.stop);
  const server = await testServer({ ...provider.settings, ...settings });
  provider.serve(originOf(server.platform.config));

  /** Logs in at the provider as a person with these claims, and gives the path that it sends the browser back to. */
  async function answerFor(browser, login, claims, start = "sign-in/social") {
    provider.people[login] = claims;
    const there = visitor(server);
    const next = async (url, init = {}) => new URL((await there.fetch(url, init)).headers.get("Location"), url);
    const form = await next((await browser.auth(start, { provider: "oidc" })).body.url);
    const back = await next(await next(form, { method: "POST", body: new URLSearchParams({ login }) }));
    return back.pathname + back.search;
  }
  const arrive = async (browser, path) => (await browser.send("GET", path)).headers.get("Location");
  const visit = async (browser, ...rest) => arrive(browser, await answerFor(browser, ...rest));
  return { server, provider, answerFor, arrive, visit };
}

const verified = (email) => ({ email, email_verified: true });

test.each([
  ["Google's", { email_verified: true }],
  ["Entra's", { xms_edov: true }],
])("%s proof of an address makes an account, and no token of the provider is kept", async (_, proof) => {
  const { server, visit } = await withProvider();
  const [first, second] = [visitor(server), visitor(server)];

  expect(await visit(first, "lead", { email: "Lead@Firm.example", name: "Lead Consultant", ...proof })).toBe(DONE);
  await visit(second, "lead", { email: "renamed@firm.example" });

  expect(await first.get("/account")).toMatchObject({ email: EMAIL, name: "Lead Consultant", has_password: false });
  expect((await first.get("/workspace/audit-log?kind=account")).items).toEqual([]);
  expect(await second.get("/me")).toEqual(await first.get("/me"));
  expect(await server.platform.db.selectFrom("account").selectAll().execute()).toMatchObject([
    { accessToken: null, refreshToken: null, idToken: null },
  ]);
});

test("an address at a provider never takes over an account, and an unverified one makes none", async () => {
  const { server, visit } = await withProvider();
  const { email } = await signUp(server);
  await server.platform.db.updateTable("user").set({ emailVerified: true }).execute();

  for (const claims of [
    { email },
    { email, email_verified: false },
    { email, email_verified: "false", xms_edov: false },
    verified(email),
    { email: EMAIL, email_verified: false },
    {},
  ]) {
    const browser = visitor(server);
    expect(await visit(browser, "someone", claims), JSON.stringify(claims)).toBe(REFUSED);
    expect(await browser.who()).toBeUndefined();
  }
  expect(await server.platform.db.selectFrom("account").select("id").execute()).toHaveLength(1);
});

test("a closed server admits from a provider only those who were invited", async () => {
  const { server, visit } = await withProvider({ PUBLIC_URL: "http://muster.example" });
  const owner = await signUp(server);
  const browser = visitor(server);
  expect(await visit(browser, "lead", verified(EMAIL))).toBe(REFUSED);

  await invite(owner, { email: EMAIL, role: "read-only" });
  expect(await visit(browser, "lead", { email: EMAIL })).toBe(REFUSED);
  await visit(browser, "lead", verified(EMAIL));

  expect((await browser.get("/me")).workspace).toMatchObject({
    id: (await owner.get("/me")).workspace.id,
    role: "read-only",
  });
});

test("a linked provider signs in until it is unlinked, and cannot be linked to a second account", async () => {
  const { server, visit } = await withProvider();
  const [owner, other] = [await signedInVisitor(server), await signedInVisitor(server)];
  const claims = { email: "private@home.example" };
  const signsInAs = async (browser = visitor(server)) => visit(browser, "lead", claims).then(browser.who);

  expect(await visit(owner, "lead", claims, "link-social")).toBe("/dashboard/account");
  expect(await visit(other, "lead", claims, "link-social")).toContain("already_linked");
  expect(await signsInAs()).toBe(owner.email);

  const [{ id: accountId }] = (await owner.get("/account")).links;
  expect((await other.auth("unlink-account", { accountId })).status).toBe(400);
  await owner.auth("unlink-account", { accountId });
  expect(await signsInAs()).toBeUndefined();
  expect((await owner.get("/workspace/audit-log?kind=account")).items).toMatchObject([
    { event: "account.sso-unlinked" },
    { event: "account.sso-linked", detail: "Company Login" },
  ]);
});

test("an account with no password keeps its last link, and proves itself by signing in again", async () => {
  const { server, visit } = await withProvider();
  const browser = visitor(server);
  await visit(browser, "lead", verified(EMAIL));
  const [{ id: accountId }] = (await browser.get("/account")).links;
  expect((await browser.auth("unlink-account", { accountId })).body.code).toBe("FAILED_TO_UNLINK_LAST_ACCOUNT");

  await ageSessions(server, 11);
  const setPassword = () => browser.send("PUT", "/account/password", { password: PASSWORD });
  expect((await setPassword()).body.error.code).toBe("reauthenticate");
  expect((await browser.auth("two-factor/enable", { password: "any" })).body.error.code).toBe("reauthenticate");
  expect((await browser.auth("verify-password", { password: "any" })).status).toBe(400);

  await visit(browser, "lead", verified(EMAIL));
  expect((await setPassword()).status).toBe(200);
  expect((await setPassword()).status).toBe(409);
  expect((await visitor(server).signIn(EMAIL)).status).toBe(200);
});

test("single sign-on stops at the second factor too", async () => {
  const { server, visit } = await withProvider();
  const [first, second] = [visitor(server), visitor(server)];
  await visit(first, "lead", verified(EMAIL));
  const { code } = await turnOnSecondFactor(first, {});

  expect(await visit(second, "lead", verified(EMAIL))).toBe("/auth/login?provider=second-factor");
  expect(await second.who()).toBeUndefined();
  await second.auth("two-factor/verify-totp", { code: code(1) });
  expect(await second.who()).toBe(EMAIL);
});

test("a provider's answer counts once, and only in the browser that asked for it", async () => {
  const { server, answerFor, arrive } = await withProvider();
  const [asker, other] = [visitor(server), visitor(server)];

  expect(await arrive(other, await answerFor(asker, "lead", verified(EMAIL)))).toContain("error=");
  const answer = await answerFor(asker, "lead", verified(EMAIL));
  expect(await arrive(asker, answer)).toBe(DONE);
  await asker.auth("sign-out");
  expect(await arrive(asker, answer)).toContain("error=");

  expect([await asker.who(), await other.who()]).toEqual([undefined, undefined]);
});

test("a provider that is down holds up nothing else, and the caller cannot choose where a sign-in leads", async () => {
  const { server, provider, arrive } = await withProvider();
  const elsewhere = "https://other.example/";
  const browser = visitor(server);
  const { url } = (
    await browser.auth("sign-in/social", { provider: "oidc", callbackURL: elsewhere, errorCallbackURL: elsewhere })
  ).body;
  const state = new URL(url).searchParams.get("state");
  expect(await arrive(browser, `/api/auth/callback/oidc?state=${state}&error=access_denied`)).toBe(
    "/auth/login?error=access_denied",
  );

  await provider.stop();
  const later = await testServer(provider.settings);
  expect((await visitor(later).auth("sign-in/social", { provider: "oidc" })).body.code).toBe("PROVIDER_NOT_FOUND");
  expect(await (await signedInVisitor(later)).who()).toBeDefined();
});
