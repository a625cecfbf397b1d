import { z } from "zod";
import type { Role } from "./account.ts";
import { id, instant, oneLine } from "./fields.ts";

/** Lets people and secret scanners tell a key from any other string. */
export const KEY_PREFIX = "muster_";
export const LONGEST_KEY_NAME = 100;
export const LONGEST_KEY_DAYS = 3_650;
export const KEYS_FOR_A_MEMBER = 50;
export const TOKEN_MINUTES = 15;
export const TOKEN_AUDIENCE = "muster";

/** No script is an owner. */
export const scriptRole = z.enum(["read-only", "consultant"], "The role must be read-only or consultant.");
export type ScriptRole = z.infer<typeof scriptRole>;

export const lowerOf = (granted: ScriptRole, current: Role): ScriptRole =>
  current === "read-only" ? current : granted;

const DAYS = `A key expires after 1 to ${LONGEST_KEY_DAYS.toLocaleString("en-US")} days, or never.`;

export const apiKeyRequest = z.strictObject({
  name: oneLine(LONGEST_KEY_NAME, "Please give the key a name."),
  role: scriptRole.default("read-only"),
  expires_in_days: z.int(DAYS).min(1, DAYS).max(LONGEST_KEY_DAYS, DAYS).nullable().default(null),
});
export type ApiKeyRequest = z.infer<typeof apiKeyRequest>;

export const apiKey = z
  .object({
    id,
    name: z.string(),
    start: z.string().describe("The key's first characters"),
    role: scriptRole.describe("What it can do now, which is never more than its maker can"),
    lacks_two_factor: z.boolean().describe("Refused, because the workspace requires a second factor that it lacks"),
    created_by: id,
    created_by_name: z.string(),
    created_at: instant,
    expires_at: instant.nullable(),
    last_used_at: instant.nullable(),
  })
  .meta({ id: "ApiKey" });
export type ApiKey = z.infer<typeof apiKey>;

export const newApiKey = z.object({ ...apiKey.shape, key: z.string().describe("Shown only this once") });
export type NewApiKey = z.infer<typeof newApiKey>;

export const signedToken = z.object({ token: z.string(), expires_at: instant });
export type SignedToken = z.infer<typeof signedToken>;
