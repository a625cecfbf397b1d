import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { caller, fileForm, PASSWORD } from "../testing/account.ts";
import { WORDMARK } from "../testing/pictures.ts";
import { attempt } from "./attempt.ts";
import { bearing, engagement, firmServer } from "./engagement.ts";
import { everythingStored } from "./stored.ts";

// One engagement is taken through every route and several faults. The tests read what that left behind.
vi.setConfig({ hookTimeout: 180_000 });

const MARK = "Quillon";
const SETTINGS = { LOG_LEVEL: "debug", LLM_API_KEY: "the-model-key", SECRET: "the-secret-of-this-server-".repeat(2) };
const MARKUP = `<html><script>alert("${MARK}")</script></html>`;

const cleanUps = [];
const answers = [];
let [log, firm, passes, stored, modes, uploads] = [""];

beforeAll(async () => {
  const hear = (...parts) => {
    log += format(...parts);
    return true;
  };
  vi.spyOn(process.stderr, "write").mockImplementation(hear);
  for (const level of ["log", "info", "warn", "error"]) vi.spyOn(console, level).mockImplementation(hear);
  // As most systems start a program: what it writes can be read by all.
  process.umask(0o022);

  const started = await firmServer((cleanUp) => cleanUps.unshift(cleanUp), SETTINGS);
  const { server, owner } = started;
  firm = await engagement(started, MARK);
  const bearers = Object.values(firm.guests).flatMap(
    ({ headers }) => headers.Authorization?.split(/[ .]/).at(-1) ?? [],
  );
  passes = [...bearers, firm.records.invitation.url.split("#")[1], PASSWORD, owner.headers.Cookie.split(".").at(-1)];
  for (const secret of [firm.records.key.key, (await owner.create("/tokens")).token]) {
    passes.push(secret);
    for (const sent of [secret, `${secret}x`]) await bearing(server, sent).send("GET", "/clients");
  }
  uploads = await uploadMarkup(firm);
  await meetFaults(firm, passes);
  stored = await everythingStored(server, []);
  const { dataDir } = server.platform.config;
  modes = [".", ...readdirSync(dataDir, { recursive: true })].map((name) => [name, statSync(join(dataDir, name)).mode]);

  for (const entry of firm.routes.filter(({ once }) => !once)) {
    answers.push([entry.route, await attempt(caller(server), entry)]);
    answers.push([entry.route, await attempt(firm.guests[entry.who] ?? owner, entry)]);
  }
  for (const path of ["get-session", "no-such-route"]) answers.push([path, await owner.open(`/api/auth/${path}`)]);
  await everythingStored(server);
});
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  vi.restoreAllMocks();
});

async function uploadMarkup({ owner, records }) {
  const document = await owner.addDocument(records.project, "notes.txt", `Notes on the front desk.\n\n${MARKUP}`);
  await owner.send("PUT", "/workspace/logo", fileForm(WORDMARK, "logo.svg"));
  return {
    page: await owner.upload(records.project, "page.html", MARKUP),
    text: await owner.send("GET", `/documents/${document.id}/file`),
    logo: await owner.open((await owner.get("/workspace")).logo.url),
  };
}

async function meetFaults({ server, owner, records }, secrets) {
  const { project, document, run } = records;
  await owner.send("POST", "/clients", `{"name": ${MARK}`);
  await owner.send("POST", "/api/auth/sign-in/email", { email: owner.email, password: `${PASSWORD}?` });
  await owner.send("POST", "/api/auth/reset-password", { token: MARK, newPassword: PASSWORD });
  await owner.open(`/api/auth/verify-email?token=${MARK}`);
  await owner.send("GET", `/findings?q=${MARK}`);
  await owner.upload(project, `${MARK}.pdf`, `%PDF-1.7 ${MARK}`);
  await owner.open(`/join/${run.join_code}`);
  // A mail program that mangles a link's "#" sends the secret to the server.
  for (const secret of secrets) await owner.open(`/shared%23${secret}`);

  const { storage, readers } = server.platform;
  const quotingFault = () => JSON.parse(MARK);
  vi.spyOn(storage, "read").mockImplementationOnce(async () => quotingFault());
  await owner.send("GET", `/documents/${document.id}/file`);
  vi.spyOn(readers, "analyze").mockImplementationOnce(async () => quotingFault());
  await owner.analyze(await owner.addDocument(project, "register.csv", `Risk,Severity\n${MARK} has no backups,High\n`));
}

test("no secret and none of a client's text reaches the log at any level, even when something fails", () => {
  const { run, finding } = firm.records;
  const smtpPassword = /p@ss|p%40ss/;
  const secrets = [MARK, finding.title, run.join_code, SETTINGS.LLM_API_KEY, SETTINGS.SECRET, ...passes];
  const lines = log.split("\n");

  expect(lines.filter((line) => smtpPassword.test(line) || secrets.some((secret) => line.includes(secret)))).toEqual(
    [],
  );
  expect(log).toMatch(/"level":"debug".*"path":"\/api\/v1\/join\/:code"/);
  expect(log).toMatch(/"type":"SyntaxError","stack":".*quotingFault.*"request failed"/);
  expect(log).toMatch(/"type":"SyntaxError".*"job failed"/);
});

test("no link, pass, API key, password or cookie can be read from the database", () => {
  expect(passes.length).toBeGreaterThan(6);
  expect(stored.filter((row) => passes.some((secret) => row.includes(secret)))).toEqual([]);
});

test("the data folder and all in it are closed to other users", () => {
  expect(modes.length).toBeGreaterThan(5);
  expect(modes.filter(([, mode]) => mode & 0o077)).toEqual([]);
});

test("no answer of the API may be cached, sniffed, framed or run, whether it serves or refuses", () => {
  for (const [route, { headers }] of answers)
    expect.soft(Object.fromEntries(headers), route).toMatchObject({
      "cache-control": "no-store",
      "content-security-policy": "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'none'",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
    });
});

test("the API answers with data, a picture that Muster drew, or a download", () => {
  const shown = answers.filter(([, { headers }]) => !headers.get("Content-Disposition")?.startsWith("attachment"));
  const types = shown.flatMap(([, { headers }]) => headers.get("Content-Type")?.split(";")[0] ?? []);

  expect(new Set(types)).toEqual(new Set(["application/json", "text/event-stream", "image/webp"]));
});

test("uploaded markup is refused, downloaded or redrawn, and never shown as it came", () => {
  expect(uploads.page.status).toBe(415);
  expect(uploads.text.headers.get("Content-Disposition")).toMatch(/^attachment;/);
  expect(uploads.text.headers.get("Content-Type")).toMatch(/^text\/plain/);
  expect(uploads.logo.headers.get("Content-Type")).toBe("image/png");
  expect(uploads.logo.bytes.includes("script")).toBe(false);
});
