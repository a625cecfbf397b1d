import { existsSync, readFileSync, statSync } from "node:fs";
import { URI } from "otpauth";
import { expect, onTestFinished, test } from "vitest";
import { caller, fileForm, PASSWORD, signIn, signUp } from "../server/testing/account.ts";
import { muster, saved } from "../server/testing/command.ts";
import { WORDMARK } from "../server/testing/pictures.ts";
import { freshBucket, HAS_S3 } from "../server/testing/s3.ts";
import { freshSettings } from "../server/testing/server.ts";
import { serverProcess } from "../server/testing/server-process.ts";
import { viewOf, wholeClient } from "../server/testing/whole-client.ts";

const KEYED = { BACKUP_PASSPHRASE: "four words for tests" };

async function serving(settings) {
  const server = await serverProcess(settings);
  onTestFinished(() => server.stop());
  return server;
}

async function turnOnSecondFactor(owner) {
  const { body } = await owner.send("POST", "/api/auth/two-factor/enable", { password: PASSWORD });
  const totp = URI.parse(body.totpURI);
  await owner.send("POST", "/api/auth/two-factor/verify-totp", { code: totp.generate() });
  return { totp, backupCodes: body.backupCodes };
}

async function signInWithCode(server, email, path, code) {
  const halfway = await signIn(server, email);
  expect((await halfway.send("GET", "/me")).status).toBe(401);
  const { status, headers } = await halfway.send("POST", `/api/auth/two-factor/${path}`, { code });
  expect(status).toBe(200);
  const cookies = headers.getSetCookie().map((each) => each.split(";")[0]);
  return caller(server, { Cookie: cookies.join("; ") });
}

/** Uploads and deletes documents until `work` is done. */
async function whileWriting(owner, project, work) {
  let isDone = false;
  const result = work.finally(() => {
    isDone = true;
  });
  for (let last = await owner.addDocument(project); !isDone; ) {
    const next = await owner.addDocument(project);
    await owner.remove(`/documents/${last.id}`);
    last = next;
  }
  return result;
}

// The server in the middle has PostgreSQL and S3 if the tests have them.
test("everything goes from a busy laptop to a server, and back", { timeout: 240_000 }, async () => {
  const onLaptop = await freshSettings();
  const laptop = await serving(onLaptop);
  const first = await signUp(laptop);
  const { client } = await wholeClient(laptop, first);
  await first.send("PUT", "/workspace/logo", fileForm(WORDMARK));
  const { totp, backupCodes } = await turnOnSecondFactor(first);
  const owner = await signInWithCode(laptop, first.email, "verify-backup-code", backupCodes[0]);
  const busy = await owner.addProject({ client_name: "Busy" });
  async function everything(who) {
    const workspace = await who.get("/workspace");
    const logo = (await who.open(workspace.logo.url)).bytes;
    const found = (await who.get("/search?q=password&kind=finding")).groups[0].items;
    return { workspace, logo, found, client: await viewOf(who, client) };
  }
  const { key } = await owner.create("/api-keys", { name: "Nightly", expires_in_days: 7 });
  await owner.create("/tokens");
  const before = await everything(owner);
  expect(before.found).not.toEqual([]);

  let [from, settings, who] = [laptop, onLaptop, owner];
  const onPostgres = Boolean(process.env.TEST_DATABASE_URL);
  const onServer = { ...(await freshSettings(undefined, onPostgres)), ...(HAS_S3 && freshBucket().settings) };
  for (const [next, keyed, path, code] of [
    [onServer, KEYED, "verify-backup-code", () => backupCodes[1]],
    [await freshSettings(), {}, "verify-totp", () => totp.generate({ timestamp: Date.now() + 30_000 })],
  ]) {
    const file = saved("backup", "last week's");
    const backingUp = muster(["backup", file, "--replace"], { ...settings, ...keyed });
    expect(await whileWriting(who, busy, backingUp)).toMatchObject({ status: 0, stderr: "" });
    expect(readFileSync(file).includes("age-encryption.org/v1")).toBe(keyed === KEYED);
    expect(statSync(file).mode & 0o077).toBe(0);
    await from.stop();

    expect(await muster(["restore", file], { ...next, ...keyed })).toMatchObject({ status: 0, stderr: "" });
    [from, settings] = [await serving(next), next];
    expect((await caller(from, who.headers).send("GET", "/me")).status).toBe(401);
    who = await signInWithCode(from, first.email, path, code());

    expect(await everything(who)).toEqual(before);
    await caller(from, { Authorization: `Bearer ${key}` }).create("/tokens");
    const { items } = await who.get(`/projects/${busy.id}/documents`);
    expect(items).not.toEqual([]);
    for (const { id } of items) expect((await who.send("GET", `/documents/${id}/file`)).status).toBe(200);
  }
  expect(existsSync(`${onServer.DATA_DIR}/files`)).toBe(!HAS_S3);
});

test("the commands say what is wrong in one line, and write over nothing", async () => {
  const [settings, file] = [await freshSettings(), saved("backup", "last week's")];
  const cases = [
    [["backup", file], {}, "exists. Name another file, or add --replace."],
    [["backup", file, "--replace"], {}, "There is no Muster data in"],
    [["backup", `${file}-2`, "--encrypt"], {}, "Set BACKUP_PASSPHRASE, or run this in a terminal."],
    [["backup", `${file}-2`], { BACKUP_PASSPHRASE: "short" }, "at least 12 characters"],
    [["restore", file], {}, "not one of Muster's archives"],
  ];
  for (const [args, more, message] of cases) {
    const { status, stderr } = await muster(args, { ...settings, ...more });
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
  }
  expect([readFileSync(file, "utf8"), existsSync(`${settings.DATA_DIR}/muster.db`)]).toEqual(["last week's", false]);
});

test("replace-secret opens a database whose secret is lost, and ends sessions and second factors", async () => {
  const settings = await freshSettings();
  const server = await serving({ ...settings, SECRET: "the first secret, which is long enough" });
  const owner = await signUp(server);
  const keys = await owner.get("/api/auth/jwks");
  await turnOnSecondFactor(owner);
  await server.stop();
  expect((await muster(["serve"], settings)).stderr).toContain("muster replace-secret");

  expect((await muster(["replace-secret", "--yes"], settings)).stdout).toContain(owner.email);
  await server.start({ SECRET: "" });

  expect((await owner.send("GET", "/me")).status).toBe(401);
  expect((await owner.get("/api/auth/jwks")).keys).not.toContainEqual(keys.keys[0]);
  expect((await (await signIn(server, owner.email)).get("/me")).user.email).toBe(owner.email);
});
