import { ROLE_LABELS } from "../../../model/account.ts";
import { type ApiKey, type ApiKeyRequest, KEYS_FOR_A_MEMBER, lowerOf, type NewApiKey } from "../../../model/api-key.ts";
import { plural } from "../../../model/text.ts";
import { liveKeys } from "../../platform/auth/api-keys.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { TeamChange } from "../team/change-team.ts";

/** Newest first. With `madeBy`, only that member's. */
export async function listKeys({ db, workspaceId }: Scope, madeBy?: string): Promise<ApiKey[]> {
  const rows = await liveKeys(db)
    .innerJoin("organization", "organization.id", "member.organizationId")
    .select([
      "apikey.id",
      "apikey.name",
      "start",
      "apikey.role",
      "user.id as created_by",
      "user.name as created_by_name",
    ])
    .select(["apikey.createdAt as created_at", "expiresAt as expires_at", "lastRequest as last_used_at"])
    .select(["member.role as makersRole", "requires_two_factor", "made_with_two_factor", "twoFactorEnabled"])
    .where((eb) => eb.and({ organizationId: workspaceId, userId: madeBy }))
    .orderBy("apikey.createdAt", "desc")
    .execute();
  return rows.map(({ makersRole, requires_two_factor, made_with_two_factor, twoFactorEnabled, ...key }) => ({
    ...key,
    role: lowerOf(key.role, makersRole),
    lacks_two_factor: requires_two_factor && !(made_with_two_factor && twoFactorEnabled),
  }));
}

async function getKey(scope: Scope, id: string, madeBy?: string): Promise<ApiKey> {
  const key = (await listKeys(scope, madeBy)).find((each) => each.id === id);
  if (!key) throw notFound("API key");
  return key;
}

export async function refuseAnotherKey(scope: Scope): Promise<void> {
  if ((await listKeys(scope, scope.userId)).length >= KEYS_FOR_A_MEMBER)
    throw new AppError("conflict", `A member can have ${KEYS_FOR_A_MEMBER} keys in a workspace. Revoke one first.`);
}

/** The library makes a key that opens nothing. This gives it its workspace and role. */
export async function bindKey(
  change: TeamChange,
  { id, key }: { id: string; key: string },
  { name, role, expires_in_days: days }: ApiKeyRequest,
  made_with_two_factor: boolean,
): Promise<NewApiKey> {
  const { db, workspaceId: organizationId, userId } = change;
  const member_id = db
    .selectFrom("member")
    .select("id")
    .where((eb) => eb.and({ organizationId, userId }));
  await db.updateTable("apikey").set({ member_id, role, made_with_two_factor }).where("id", "=", id).execute();
  const detail = `${ROLE_LABELS[role]}, ${days ? `for ${plural(days, "day")}` : "with no expiry"}`;
  await change.record("key.created", { id, name, detail });
  return { ...(await getKey(change, id)), key };
}

export async function revokeKey(change: TeamChange, id: string, madeBy?: string): Promise<void> {
  const { name, created_by, created_by_name } = await getKey(change, id, madeBy);
  await change.db.deleteFrom("apikey").where("id", "=", id).execute();
  await change.record("key.revoked", { id, name, detail: `Made by ${created_by_name}` });
  change.affects([created_by]);
}
