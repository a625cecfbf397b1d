import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const MUSTER = fileURLToPath(new URL("../../../bin/muster.js", import.meta.url));
export const NO_SETTINGS = {
  HOST: "",
  PORT: "0",
  LAN_PORT: "",
  DATABASE_URL: "",
  SECRET: "",
  BACKUP_PASSPHRASE: "",
  ...{ S3_BUCKET: "", S3_ENDPOINT: "", S3_REGION: "", S3_ACCESS_KEY_ID: "", S3_SECRET_ACCESS_KEY: "", S3_PREFIX: "" },
  PUBLIC_URL: "",
  SIGNUP: "",
  TRUST_PROXY: "",
  SMTP_URL: "",
  MAIL_FROM: "",
  PASSWORD_MIN_LENGTH: "",
  ...{ OIDC_ISSUER: "", OIDC_CLIENT_ID: "", OIDC_CLIENT_SECRET: "", OIDC_NAME: "" },
  LOG_LEVEL: "error",
  LLM_PROVIDER: "",
  LLM_BASE_URL: "",
  LLM_MODEL: "",
};

/** The built `muster serve` or `worker` in a process of its own, which keeps its port when it is started again. */
export async function serverProcess(settings, args = ["serve"], wrapper = []) {
  let child: ReturnType<typeof spawn>;
  const server = {
    url: "",
    dataDir: settings.DATA_DIR,
    pid: () => child.pid,
    async start(changes = {}) {
      const env = {
        ...process.env,
        ...NO_SETTINGS,
        ...settings,
        ...changes,
        PORT: server.url ? new URL(server.url).port : "0",
      };
      const [program, ...rest] = [...wrapper, process.execPath, MUSTER, ...args];
      child = spawn(program, rest, { env, stdio: ["ignore", "pipe", "inherit"] });
      for await (const line of createInterface(child.stdout)) {
        server.url = /ready at (\S+)/.exec(line)?.[1] ?? "";
        if (line.includes(" is ready")) return;
      }
      throw new Error("The server ended before it was ready.");
    },
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      if (child.kill(signal)) await once(child, "exit");
      return child.exitCode;
    },
  };
  await server.start();
  return server;
}
