import {
  createRemoteJWKSet,
  decodeJwt,
  decodeProtectedHeader,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  UnsecuredJWT,
} from "jose";
import { expect, test } from "vitest";
import { bearing } from "../../access/engagement.ts";
import { caller, signIn, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";
import { colleagueOf } from "../../testing/team.ts";

const tokenOf = async (who) => (await who.create("/tokens")).token;
const reads = async (server, token, headers = {}) =>
  (await bearing(server, token).send("GET", "/clients", undefined, headers)).status;

test("an outside program verifies a token with the published keys, and Muster takes no other token", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { user, workspace } = await owner.get("/me");
  const { token, expires_at } = await owner.create("/tokens");

  for (const path of ["/.well-known/jwks.json", "/api/auth/jwks"]) {
    const keys = createRemoteJWKSet(new URL(path, server.url));
    const { payload } = await jwtVerify(token, keys, { issuer: server.url, audience: "muster", algorithms: ["EdDSA"] });
    expect(payload).toMatchObject({ sub: user.id, workspace_id: workspace.id, role: "consultant" });
    expect([payload.exp - payload.iat, payload.exp * 1_000]).toEqual([15 * 60, Date.parse(expires_at)]);
    expect((await caller(server).open(path)).body.keys).toEqual([
      expect.not.objectContaining({ d: expect.anything() }),
    ]);
  }
  const stored = await server.platform.db.selectFrom("jwks").select("privateKey").execute();
  expect(stored).toEqual([{ privateKey: expect.stringMatching(/^"[0-9a-f]+"$/) }]);

  const [header, claims] = [decodeProtectedHeader(token), decodeJwt(token)];
  const signedByMuster = async (changes) =>
    (await server.platform.auth.api.signJWT({ body: { payload: { ...claims, ...changes } } })).token;
  const signedWith = (alg, key) => new SignJWT(claims).setProtectedHeader({ ...header, alg }).sign(key);
  const encoded = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const [published] = (await caller(server).open("/api/auth/jwks")).body.keys;
  const refused = {
    expired: await signedByMuster({ exp: claims.iat - 1 }),
    "for another audience": await signedByMuster({ aud: "elsewhere" }),
    "from another issuer": await signedByMuster({ iss: "elsewhere" }),
    unsigned: new UnsecuredJWT(claims).encode(),
    "unsigned, naming the key": `${encoded({ ...header, alg: "none" })}.${encoded(claims)}.`,
    "signed by another key": await signedWith("EdDSA", (await generateKeyPair("EdDSA")).privateKey),
    "signed with the public key as a secret": await signedWith("HS256", Buffer.from(published.x, "base64url")),
    altered: token.replace(/\..*\./, `.${encoded({ ...claims, exp: claims.exp + 1 })}.`),
  };
  expect([await reads(server, token), await reads(server, await signedByMuster({}))]).toEqual([200, 200]);
  for (const [name, each] of Object.entries(refused)) expect(await reads(server, each), name).toBe(401);

  const described = await owner.get("/openapi.json");
  expect(described.security).toEqual([{ session: [] }, { key: [] }, { token: [] }]);
  expect(described.components.securitySchemes.token).toMatchObject({ scheme: "bearer", bearerFormat: "JWT" });
});

test("a token keeps to its workspace and role, gets no other, and dies with its key, session or member", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const key = await owner.create("/api-keys", { name: "Reader" });
  const [session, colleague] = [await signIn(server, owner.email), await colleagueOf(server, owner)];
  const [ofKey, ofSession, ofColleague] = await Promise.all(
    [bearing(server, key.key), session, colleague].map(tokenOf),
  );
  const statuses = () => Promise.all([ofKey, ofSession, ofColleague].map((token) => reads(server, token)));

  expect(await statuses()).toEqual([200, 200, 200]);
  expect(await reads(server, ofSession, { "X-Workspace": crypto.randomUUID() })).toBe(404);
  expect((await bearing(server, ofKey).send("POST", "/exercises", { title: "Drill" })).status).toBe(403);
  expect((await bearing(server, ofSession).send("POST", "/tokens")).status).toBe(403);
  await bearing(server, ofKey).get("/findings/export?format=csv");
  expect((await owner.get("/workspace/audit-log?kind=export")).items).toMatchObject([
    { via: "token", key_name: "Reader" },
  ]);

  await owner.remove(`/api-keys/${key.id}`);
  expect(await statuses()).toEqual([401, 200, 200]);
  await session.send("POST", "/api/auth/sign-out", {});
  expect(await statuses()).toEqual([401, 401, 200]);
  await owner.remove(`/workspace/members/${colleague.id}`);
  expect(await statuses()).toEqual([401, 401, 404]);
});
