import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { CLINIC, REGISTER, signUp } from "../testing/account.ts";
import { freshSettings } from "../testing/server.ts";
import { serverProcess } from "../testing/server-process.ts";

const DISK_BYTES = 16 * 2 ** 20;
/** Runs a command with a small disk of its own at `folder`, which takes Linux's user namespaces. */
const onSmallDisk = (folder) => [
  ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
  ...[`mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$0" && exec "$@"`, folder],
];
const [program, ...args] = [...onSmallDisk("/tmp"), "true"];

test.runIf(spawnSync(program, args).status === 0)(
  "a full disk is named, loses nothing, and passes when there is room",
  async () => {
    const settings = await freshSettings();
    const server = await serverProcess({ ...settings, LOG_LEVEL: "silent" }, ["serve"], onSmallDisk(settings.DATA_DIR));
    onTestFinished(() => server.stop());
    const owner = await signUp(server);
    const project = await owner.addProject();
    const document = await owner.addDocument(project);
    const disk = `/proc/${server.pid()}/root${settings.DATA_DIR}`;
    const namesOf = async () => (await owner.get("/clients?limit=200")).items.map(({ name }) => name).sort();

    expect(() => writeFileSync(`${disk}/ballast`, Buffer.alloc(DISK_BYTES))).toThrow("ENOSPC");
    // The database's log may have room left from before.
    const kept = [CLINIC.name];
    const add = () => owner.send("POST", "/clients", { ...CLINIC, name: `Client ${kept.length}` });
    let answer = await add();
    for (; answer.status === 201 && kept.length < 200; answer = await add()) kept.push(answer.body.name);

    for (const { status, body } of [
      answer,
      await owner.upload(project, "more.csv", REGISTER),
      await owner.send("POST", `/documents/${document.id}/analyze`),
      await owner.send("DELETE", `/projects/${project.id}`),
      // It could not be entered in the audit log.
      await owner.send("GET", `/documents/${document.id}/file`),
    ])
      expect.soft([status, body?.error.message]).toEqual([503, "The server's disk is full, so nothing was saved."]);
    expect(await namesOf()).toEqual(kept.sort());

    rmSync(`${disk}/ballast`);
    expect((await add()).status).toBe(201);
    expect(String((await owner.send("GET", `/documents/${document.id}/file`)).bytes)).toBe(REGISTER);
    expect(await owner.analyze(document)).toMatchObject({ finding_count: 2 });
    expect((await owner.get(`/projects/${project.id}/documents`)).total).toBe(1);
    expect(readdirSync(`${disk}/incoming`)).toEqual([]);
  },
);
