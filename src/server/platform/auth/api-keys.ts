import { apiKey } from "@better-auth/api-key";
import { KEY_PREFIX, LONGEST_KEY_DAYS, LONGEST_KEY_NAME } from "../../../model/api-key.ts";
import type { Db } from "../database/tables.ts";
import { now } from "../database/values.ts";
import type { Caller } from "../http/api.ts";
import type { Platform } from "../platform.ts";

/** None of its routes is served, and a key never stands in for a session. */
export const apiKeys = () =>
  apiKey({
    defaultPrefix: KEY_PREFIX,
    defaultKeyLength: 48,
    startingCharactersConfig: { charactersLength: KEY_PREFIX.length + 4 },
    maximumNameLength: LONGEST_KEY_NAME,
    keyExpiration: { maxExpiresIn: LONGEST_KEY_DAYS },
    rateLimit: { enabled: false },
  });

/** A key belongs to a membership, and so to one workspace. It is deleted with it. */
export const liveKeys = (db: Db) =>
  db
    .selectFrom("apikey")
    .innerJoin("member", "member.id", "apikey.member_id")
    .innerJoin("user", "user.id", "member.userId")
    .where((eb) => eb.or([eb("apikey.expiresAt", "is", null), eb("apikey.expiresAt", ">", now())]));

export async function callerByKeyId(db: Db, keyId: string): Promise<Required<Omit<Caller, "session">> | undefined> {
  const row = await liveKeys(db)
    .select(["user.id", "user.name", "email", "twoFactorEnabled", "organizationId"])
    .select(["apikey.name as keyName", "apikey.role", "made_with_two_factor"])
    .where("apikey.id", "=", keyId)
    .executeTakeFirst();
  if (!row) return undefined;
  // Whoever made a key with the password alone must not gain from a second factor that is set up later.
  const has_two_factor = row.twoFactorEnabled && row.made_with_two_factor;
  return {
    user: { id: row.id, name: row.name, email: row.email, has_two_factor },
    script: { via: "api-key", workspaceId: row.organizationId, role: row.role, key: { id: keyId, name: row.keyName } },
  };
}

export async function callerByKey({ auth, db }: Platform, key: string): Promise<Caller | undefined> {
  const verified = await auth.api.verifyApiKey({ body: { key } });
  return verified.key ? callerByKeyId(db, verified.key.id) : undefined;
}
