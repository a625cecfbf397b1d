import { isIP } from "node:net";
import { resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { z } from "zod";
import { MIN_PASSWORD_LENGTH } from "../../model/account.ts";
import { emailWith } from "../../model/fields.ts";
import { readProviders } from "./auth/provider-settings.ts";
import { isEverywhere } from "./lan.ts";
import { readModelSettings } from "./language-model/settings.ts";
import { isLoopback, parseSettings, SECRET_LENGTH } from "./settings.ts";
import { readS3Settings } from "./storage/settings.ts";

const PORT_RULE = "must be a number from 0 to 65535";
const LENGTH_RULE = `must be a number from ${MIN_PASSWORD_LENGTH} to 64`;

const port = z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65535, PORT_RULE);

const settings = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: port.default(3000),
  LAN_PORT: port.optional(),
  DATA_DIR: z.string().default("muster-data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres:// (leave it unset to use SQLite)")
    .optional(),
  SECRET: z.string().trim().min(SECRET_LENGTH, `must be at least ${SECRET_LENGTH} random characters`).optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://muster.example.com", abort: true })
    .refine((url) => new URL(url).pathname === "/", "must not have a path")
    .optional(),
  SIGNUP: z.enum(["invitation", "open"], "must be invitation or open").default("invitation"),
  PASSWORD_MIN_LENGTH: z.coerce
    .number(LENGTH_RULE)
    .int(LENGTH_RULE)
    .min(MIN_PASSWORD_LENGTH, LENGTH_RULE)
    .max(64, LENGTH_RULE)
    .default(MIN_PASSWORD_LENGTH),
  TRUST_PROXY: z
    .string()
    .regex(/^\d$/, "must be the number of proxies in front of Muster, such as 1")
    .transform(Number)
    .default(0),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: "must be an address such as smtps://user:password@mail.example.com",
    })
    .optional(),
  MAIL_FROM: emailWith("must be a bare address such as hello@example.com").optional(),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
});

export type Config = ReturnType<typeof readConfig>;

export function readConfig(env: NodeJS.ProcessEnv) {
  const {
    HOST,
    PORT,
    LAN_PORT,
    DATA_DIR,
    DATABASE_URL,
    SECRET,
    PUBLIC_URL,
    SIGNUP,
    PASSWORD_MIN_LENGTH,
    TRUST_PROXY,
    SMTP_URL,
    MAIL_FROM,
    LOG_LEVEL,
  } = parseSettings(settings, env);
  return {
    host: HOST,
    port: PORT,
    lanPort: LAN_PORT ?? (PORT && PORT + 1),
    dataDir: resolve(DATA_DIR),
    databaseUrl: DATABASE_URL,
    secret: SECRET,
    s3: readS3Settings(env),
    publicUrl: PUBLIC_URL ? new URL(PUBLIC_URL) : undefined,
    signUp: SIGNUP,
    passwordMinLength: PASSWORD_MIN_LENGTH,
    providers: readProviders(env),
    trustedProxies: TRUST_PROXY,
    smtpUrl: SMTP_URL,
    mailFrom: MAIL_FROM ?? defaultSender(SMTP_URL, PUBLIC_URL),
    logLevel: LOG_LEVEL,
    languageModel: readModelSettings(env),
    /** Only someone at this machine can reach the server, unless a proxy forwards to it. */
    isLocal: isLoopback(HOST) && !PUBLIC_URL,
  };
}

/** Where people open Muster. Links are made from this, and never from a request's Host. */
export function originOf({ publicUrl, host, port }: Config): string {
  if (publicUrl) return publicUrl.origin;
  return `http://${isEverywhere(host) ? "localhost" : isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

/** Most providers sign in with an address, and send only from that one. */
function defaultSender(smtpUrl: string | undefined, publicUrl: string | undefined): string {
  const user = smtpUrl && unescapeUrl(new URL(smtpUrl).username);
  return user?.includes("@") ? user : `no-reply@${publicUrl ? new URL(publicUrl).hostname : "localhost"}`;
}
