import { isIP } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";

const PORT_RULE = "must be a number from 0 to 65535";

const settings = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65535, PORT_RULE).default(3000),
  DATA_DIR: z.string().default("muster-data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres:// (leave it unset to use SQLite)")
    .optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://muster.example.com", abort: true })
    .refine((url) => new URL(url).pathname === "/", "must not have a path")
    .optional(),
  SIGNUP: z.enum(["invitation", "open"], "must be invitation or open").default("invitation"),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
});

export type Config = ReturnType<typeof readConfig>;

/** Reads the settings, or throws one line that names each wrong one. An empty setting counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv) {
  const parsed = settings.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value !== "")));
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`).join(" "));
  }
  const { HOST, PORT, DATA_DIR, DATABASE_URL, PUBLIC_URL, SIGNUP, LOG_LEVEL } = parsed.data;
  return {
    host: HOST,
    port: PORT,
    dataDir: resolve(DATA_DIR),
    databaseUrl: DATABASE_URL,
    publicUrl: PUBLIC_URL ? new URL(PUBLIC_URL) : undefined,
    signUp: SIGNUP,
    logLevel: LOG_LEVEL,
    /** Only someone at this machine can reach the server, unless a proxy forwards to it. */
    isLocal: isLoopback(HOST) && !PUBLIC_URL,
  };
}

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));
}
