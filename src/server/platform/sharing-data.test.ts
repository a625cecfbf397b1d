import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { caller, signUp } from "../testing/account.ts";
import { muster } from "../testing/command.ts";
import { freshSettings, testServer } from "../testing/server.ts";
import { serverProcess } from "../testing/server-process.ts";

const ON_POSTGRES = Boolean(process.env.TEST_ON_POSTGRES);
const SECRET = "one secret for every server of the firm";

test.skipIf(ON_POSTGRES)(
  "a second server on a SQLite folder is refused, but not after the first is killed",
  async () => {
    const settings = await freshSettings();
    const first = await serverProcess(settings);
    onTestFinished(() => first.stop());
    const owner = await signUp(first);

    const second = await muster(["serve"], settings);
    expect(second).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^muster: Another Muster is using .*\n$/),
    });
    expect((await owner.send("GET", "/me")).status).toBe(200);

    await first.stop("SIGKILL");
    expect((await caller(await testServer(settings), owner.headers).send("GET", "/me")).status).toBe(200);
  },
);

test.runIf(ON_POSTGRES)("servers that start together share one secret, and so a session", async () => {
  const settings = await freshSettings();
  const [one, two] = await Promise.all([testServer(settings), testServer(settings)]);
  const owner = await signUp(one);
  const elsewhere = { DATABASE_URL: settings.DATABASE_URL };

  await expect(testServer(elsewhere)).rejects.toThrow("secret is missing. Set SECRET");
  const three = await testServer({ ...elsewhere, SECRET: readFileSync(join(settings.DATA_DIR, "secret"), "utf8") });

  for (const server of [two, three]) expect((await caller(server, owner.headers).send("GET", "/me")).status).toBe(200);
});

test("a server with another secret than its database's is refused, and the database never holds it", async () => {
  const settings = await freshSettings();
  const server = await testServer({ ...settings, SECRET });
  expect(JSON.stringify(await server.platform.db.selectFrom("instance").selectAll().execute())).not.toContain(SECRET);
  await server.close();

  await expect(testServer({ ...settings, SECRET: `${SECRET}!` })).rejects.toThrow("SECRET is not the secret of this");
  await expect(testServer({ ...settings, SECRET: "short" })).rejects.toThrow("SECRET must be at least");
  writeFileSync(join(settings.DATA_DIR, "secret"), SECRET);
  expect((await caller(await testServer(settings)).open("/healthz")).status).toBe(200);
});
