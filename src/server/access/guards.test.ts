import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY_MS } from "../../model/calendar.ts";
import { fromNow } from "../platform/database/values.ts";
import { builtPath } from "../platform/paths.ts";
import { caller, PASSWORD, PUBLIC, signUp } from "../testing/account.ts";
import { testServer } from "../testing/server.ts";

const HTTPS = { ...PUBLIC, PUBLIC_URL: "https://muster.example" };

test("every kind of page, file and error carries the policy and the usual headers, on both listeners", async () => {
  const server = await testServer({}, { lan: true });
  const script = readdirSync(builtPath("web/assets")).find((name) => name.endsWith(".js"));
  const paths = ["/", "/threatcaptain", "/auth/login", "/shared", "/join", "/robots.txt", "/nothing", "/healthz"];

  for (const port of [server.port, server.lanPort])
    for (const path of [...paths, `/assets/${script}`, "/assets/nothing.js"]) {
      const { headers } = await caller({ url: `http://127.0.0.1:${port}` }).open(path);
      expect(Object.fromEntries(headers), path).toMatchObject({
        "content-security-policy": expect.stringMatching(
          /^default-src 'none';.*frame-ancestors 'none'; script-src 'self';/,
        ),
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
        "referrer-policy": "same-origin",
        "cross-origin-opener-policy": "same-origin",
        "permissions-policy": expect.stringContaining("camera=()"),
      });
      for (const name of ["Strict-Transport-Security", "X-Powered-By", "Server", "Access-Control-Allow-Origin"])
        expect(headers.get(name), path).toBeNull();
    }
});

test("under an https PUBLIC_URL, browsers are held to HTTPS and the cookie travels over nothing else", async () => {
  const server = await testServer(HTTPS);
  const { email } = await signUp(server);

  const { headers } = await caller(server).send("POST", "/api/auth/sign-in/email", { email, password: PASSWORD });

  const [cookie, ...flags] = headers.getSetCookie()[0].split("; ");
  expect(cookie).toMatch(/^__Secure-muster\.session_token=/);
  expect(flags.sort()).toEqual(["HttpOnly", "Max-Age=604800", "Path=/", "SameSite=Lax", "Secure"]);
  for (const each of [headers, (await caller(server).open("/")).headers])
    expect(each.get("Strict-Transport-Security")).toBe("max-age=31536000");
});

test("a session in use is renewed by any kind of answer, and one left idle ends", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const document = await owner.addDocument(await owner.addProject());
  const { db } = server.platform;
  const expireIn = (ms) =>
    db
      .updateTable("session")
      .set({ expiresAt: fromNow(ms) })
      .execute();
  expect((await owner.send("GET", "/me")).headers.getSetCookie()).toEqual([]);

  for (const [method, path] of [
    ["GET", "/api/auth/get-session"],
    ["GET", "/clients"],
    ["GET", "/clients/nothing"],
    ["GET", "/workspace/access"],
    ["GET", `/documents/${document.id}/file`],
    ["DELETE", `/documents/${document.id}`],
  ]) {
    await expireIn(DAY_MS);
    const { headers } = await owner.send(method, path);
    expect(headers.getSetCookie(), path).toEqual([expect.stringContaining(`${owner.headers.Cookie}; Max-Age=604800;`)]);
    const { expiresAt } = await db.selectFrom("session").select("expiresAt").executeTakeFirstOrThrow();
    expect(Date.parse(expiresAt), path).toBeGreaterThan(Date.now() + 6 * DAY_MS);
  }

  await expireIn(-1_000);
  expect((await owner.send("GET", "/me")).status).toBe(401);
});

test("another site cannot lead a browser to the API, apart from its description", async () => {
  const owner = await signUp(await testServer());
  const statusOf = async (site, method, path) =>
    (await owner.send(method, path, undefined, { "Sec-Fetch-Site": site })).status;

  for (const site of ["cross-site", "same-site"]) {
    expect(await statusOf(site, "GET", "/findings/export")).toBe(403);
    expect(await statusOf(site, "POST", "/api/auth/sign-out")).toBe(403);
    expect(await statusOf(site, "GET", "/openapi.json")).toBe(200);
  }
  for (const site of ["same-origin", "none"]) expect(await statusOf(site, "GET", "/findings/export")).toBe(200);
});

test.each([
  ["with no proxy, whatever X-Forwarded-For says", "0", (claim) => claim, 429],
  ["behind one, whatever stands before the proxy's own entry", "1", (claim) => `${claim}, 198.51.100.7`, undefined],
])(
  "wrong codes and links are limited by the caller's real address: %s",
  async (_, TRUST_PROXY, forwardedFor, limitsOthers) => {
    const server = await testServer({ ...PUBLIC, TRUST_PROXY });
    const { db } = server.platform;
    const guess = async (path, forwarded) => {
      const headers = { "X-Forwarded-For": forwarded, Authorization: "Bearer wrong", "X-Invitation": "wrong" };
      return (await caller(server, headers).send("GET", path)).status;
    };

    for (const [path, wrong, most] of [
      ["/join/BCDFGHJK", 404, 1_000],
      ["/invitation", 404, 50],
      ["/questionnaire", 401, 200],
      ["/shared", 401, 200],
      ["/shared/files/pdf", 401, 200],
    ]) {
      await db.deleteFrom("rate_limits").execute();
      await guess(path, forwardedFor("203.0.113.1"));
      // As if all but one of the allowance had been used.
      await db
        .updateTable("rate_limits")
        .set({ hits: most - 1 })
        .execute();

      expect(await guess(path, forwardedFor("203.0.113.2")), path).toBe(wrong);
      expect(await guess(path, forwardedFor("203.0.113.3")), path).toBe(429);
      expect(await guess(path, "198.51.100.8"), path).toBe(limitsOthers ?? wrong);
    }
  },
);
