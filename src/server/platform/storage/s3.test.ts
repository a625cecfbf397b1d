import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { example, REGISTER, signUp } from "../../testing/account.ts";
import { FINAL, issueFile } from "../../testing/issuing.ts";
import { freshBucket, HAS_S3 } from "../../testing/s3.ts";
import { freshSettings, testServer } from "../../testing/server.ts";
import { readConfig } from "../config.ts";
import { s3Store } from "./s3.ts";
import { openStorage } from "./storage.ts";

const PATIENT = { timeout: 30_000 };

/** Stands between Muster and the store. It can drop every connection, or pass only so many bytes of an answer. */
async function relayTo(endpoint) {
  const { hostname, port } = new URL(endpoint);
  const [relay, sockets] = [{ url: "", isDown: false, stallsAfter: Number.POSITIVE_INFINITY }, new Set()];
  const listener = createServer((near) => {
    const far = connect(Number(port), hostname);
    const end = () => [near, far].map((socket) => socket.destroy());
    for (const socket of [near, far]) sockets.add(socket.on("error", end).on("close", end));
    near.on("data", (chunk) => (relay.isDown ? end() : far.write(chunk)));
    far.on("data", (chunk) => far.bytesRead - chunk.length < relay.stallsAfter && near.write(chunk));
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(relay, { url: `http://127.0.0.1:${listener.address().port}` });
}

test("one S3 setting alone is refused, so that files never land on the disk by mistake", () => {
  expect(() => readConfig({ S3_ENDPOINT: "http://127.0.0.1:8333" })).toThrow("S3_BUCKET must be set");
  expect(readConfig({ S3_BUCKET: "" }).s3).toBeUndefined();
});

describe.runIf(HAS_S3)("with an S3 store", () => {
  test("documents and issued reports are kept, read, exported and deleted there, and never on the disk", async () => {
    const bucket = freshBucket();
    const server = await testServer(bucket.settings);
    const owner = await signUp(server);
    const project = await owner.addProject();
    const [client, report] = [{ id: project.client_id }, example("penetration-test.pdf")];

    const document = await owner.analyze(await owner.addDocument(project, "Prüfung 2026.pdf", report));
    const issued = await issueFile(owner, client);

    expect(document).toMatchObject({ analysis_status: "completed", finding_count: 7 });
    expect((await owner.send("GET", `/documents/${document.id}/file`)).bytes.equals(report)).toBe(true);
    expect((await owner.send("GET", `/issued-reports/${issued.id}/files/pdf`)).bytes.equals(FINAL)).toBe(true);
    expect((await owner.send("GET", `/clients/${client.id}/export`)).status).toBe(200);
    expect([(await bucket.keys()).length, server.storedFiles()]).toEqual([2, []]);

    await owner.remove(`/clients/${client.id}`);
    await expect.poll(bucket.keys, PATIENT).toEqual([]);
  });

  test("a wrong setting stops the start with a line that names it", async () => {
    const { settings } = freshBucket();
    const relay = Object.assign(await relayTo(settings.S3_ENDPOINT), { isDown: true });
    const wrong = { S3_ACCESS_KEY_ID: "nobody", S3_SECRET_ACCESS_KEY: "wrong", S3_ENDPOINT: relay.url };
    for (const [name, value] of Object.entries(wrong))
      await expect(testServer({ ...settings, [name]: value })).rejects.toThrow(
        new RegExp(`^Cannot use .*Check ${name}`),
      );
  });

  test("while the store is down users are told so, and afterwards nothing is lost or left over", async () => {
    const bucket = freshBucket();
    const relay = await relayTo(bucket.settings.S3_ENDPOINT);
    const server = await testServer({ ...bucket.settings, S3_ENDPOINT: relay.url, LOG_LEVEL: "silent" });
    const owner = await signUp(server);
    const project = await owner.addProject();
    const [kept, deleted] = [await owner.addDocument(project), await owner.addDocument(project)];

    relay.isDown = true;
    await owner.send("POST", `/documents/${kept.id}/analyze`);
    await owner.remove(`/documents/${deleted.id}`);
    for (const answer of [
      await owner.upload(project, "more.csv", REGISTER),
      await owner.send("GET", `/documents/${kept.id}/file`),
    ])
      expect([answer.status, answer.body.error.message]).toEqual([503, expect.stringContaining("not answering")]);
    relay.isDown = false;

    expect(await owner.untilAnalyzed(kept)).toMatchObject({ analysis_status: "completed", finding_count: 2 });
    await expect.poll(bucket.keys, PATIENT).toEqual([expect.stringContaining(kept.file_path)]);
    await bucket.empty();
    expect((await owner.send("GET", `/documents/${kept.id}/file`)).body.error.message).toContain("file is missing");
  });

  test("a download that stands still ends in an error, and not in a short file", async () => {
    const { settings } = freshBucket();
    const config = readConfig({ ...(await freshSettings()), ...settings });
    const storage = await openStorage(config);
    await storage.clearIncoming();
    await storage.write("large", randomBytes(1_000_000));
    expect([await storage.has("large"), await storage.has("other")]).toEqual([true, false]);
    const relay = Object.assign(await relayTo(settings.S3_ENDPOINT), { stallsAfter: 100_000 });
    const impatient = s3Store(
      { ...config.s3, endpoint: relay.url },
      { connectionTimeout: 5_000, socketTimeout: 1_000 },
    );

    await expect(impatient.open("large").then(({ content }) => buffer(content))).rejects.toThrow("not answering");
  });
});
