import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const POSTGRES_BIN = process.env.TEST_POSTGRES_BIN;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A PostgreSQL that a test may stop and start without troubling the others. */
export async function ownPostgres(atEnd) {
  const data = mkdtempSync(join(tmpdir(), "muster-postgres-"));
  // It refuses to run as root.
  const [uid, gid] = ["-u", "-g"].map((flag) =>
    Number(execFileSync("id", process.getuid() === 0 ? [flag, "postgres"] : [flag])),
  );
  chownSync(data, uid, gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(POSTGRES_BIN, program), ["-D", data, ...args], { uid, gid, cwd: data });
  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -k ${data} -c fsync=off`;
  const postgres = {
    url: `postgres://muster@127.0.0.1:${port}/postgres`,
    start: () => run("pg_ctl", "-l", join(data, "log"), "-w", "-o", options, "start"),
    /** As in a crash: no checkpoint, and no farewell to its clients. */
    stop: () => run("pg_ctl", "-m", "immediate", "stop"),
  };
  atEnd(async () => {
    await postgres.stop().catch(() => {});
    rmSync(data, { recursive: true, force: true });
  });
  await run("initdb", "-U", "muster", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync");
  await postgres.start();
  return postgres;
}
