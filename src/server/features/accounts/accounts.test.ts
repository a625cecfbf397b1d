import { expect, test } from "vitest";
import { caller, PASSWORD, signIn, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

const register = (server, email, headers = {}, password = PASSWORD) =>
  caller(server, headers).send("POST", "/api/auth/sign-up/email", { email, password });
const ruleOf = async (server, headers = {}) => (await caller(server, headers).get("/sign-up")).rule;
const printedToken = (server) => ({ "X-Setup-Token": /setup=(\S+)/.exec(server.said.join("\n"))[1] });

test("a new account can sign in at once, and owns one workspace however often it does", async () => {
  const server = await testServer();
  const first = await signUp(server);
  const second = await signIn(server, first.email.toUpperCase());

  expect(await first.get("/me")).toMatchObject({ user: { email: first.email }, workspace: { role: "owner" } });
  expect(await second.get("/me")).toEqual(await first.get("/me"));
  expect(await server.platform.db.selectFrom("organization").select("id").execute()).toHaveLength(1);
});

test("signing out ends that session", async () => {
  const owner = await signUp(await testServer());
  await owner.send("POST", "/api/auth/sign-out", {});
  expect((await owner.send("GET", "/clients")).body.error).toEqual({
    code: "unauthenticated",
    message: "You must be logged in",
  });
});

test("a password needs six characters, and signing up again does not change it", async () => {
  const server = await testServer();

  expect((await register(server, "a@example.com", {}, "12345")).status).toBe(400);
  expect((await register(server, "a@example.com", {}, "123456")).status).toBe(200);
  await register(server, "a@example.com", {}, "someone else's");

  await expect(signIn(server, "a@example.com", "someone else's")).rejects.toThrow("Invalid email or password");
  await expect(signIn(server, "a@example.com", "123456")).resolves.toBeDefined();
});

test("signing up or in without both an address and a password says what is needed", async () => {
  const visitor = caller(await testServer());

  for (const way of ["sign-up", "sign-in"])
    for (const given of [{}, { email: "a@example.com" }, { email: "", password: PASSWORD }])
      expect((await visitor.send("POST", `/api/auth/${way}/email`, given)).body.error.message).toBe(
        "You must provide either an email or phone number and a password.",
      );
});

test("on a public server the first account needs the printed link, which then stops working", async () => {
  const server = await testServer({ PUBLIC_URL: "https://muster.example.com" });

  expect(server.said[1]).toContain("https://muster.example.com/auth/login?setup=");
  expect(await ruleOf(server)).toBe("setup-link");
  expect((await register(server, "a@example.com")).body.error.message).toContain("one-time link");
  expect((await register(server, "a@example.com", { "X-Setup-Token": "guess" })).status).toBe(403);
  expect((await register(server, "a@example.com", printedToken(server))).status).toBe(200);

  expect(await ruleOf(server)).toBe("invitation");
  expect((await register(server, "b@example.com", printedToken(server))).body.error.message).toContain("invitation");
});

test("SIGNUP=open lets anyone follow the first account", async () => {
  const server = await testServer({ PUBLIC_URL: "https://muster.example.com", SIGNUP: "open" });

  expect((await register(server, "a@example.com")).status).toBe(403);
  await register(server, "a@example.com", printedToken(server));
  expect((await register(server, "b@example.com")).status).toBe(200);
});

test("a local server behind a proxy is not open to the proxy's visitors", async () => {
  const server = await testServer();
  const forwarded = { "X-Forwarded-For": "203.0.113.9" };

  expect(await ruleOf(server)).toBe("open");
  expect((await register(server, "a@example.com", forwarded)).status).toBe(403);
  expect((await register(server, "a@example.com", { ...forwarded, ...printedToken(server) })).status).toBe(200);
});
