import { jwt } from "better-auth/plugins/jwt";
import { z } from "zod";
import type { Account } from "../../../model/account.ts";
import { lowerOf, type SignedToken, scriptRole, TOKEN_AUDIENCE, TOKEN_MINUTES } from "../../../model/api-key.ts";
import { id } from "../../../model/fields.ts";
import { originOf } from "../config.ts";
import type { Db } from "../database/tables.ts";
import { now } from "../database/values.ts";
import type { Caller } from "../http/api.ts";
import type { Platform } from "../platform.ts";
import { callerByKeyId } from "./api-keys.ts";

/** The plugin encrypts its private key with the server's secret. Of its routes, only the JWKS is served. */
export const signedTokens = () => jwt({ disableSettingJwtHeader: true, jwt: { audience: TOKEN_AUDIENCE } });

/** A token names the key or session that it came from, and lasts no longer than that does. */
const claims = z.object({ workspace_id: id, role: scriptRole, key_id: id.optional(), sid: id.optional() });

export async function signToken(
  { auth, config }: Platform,
  caller: Caller,
  { workspace }: Account,
): Promise<SignedToken> {
  const iat = Math.floor(Date.now() / 1_000);
  const exp = iat + TOKEN_MINUTES * 60;
  const ours: z.infer<typeof claims> = {
    workspace_id: workspace.id,
    role: lowerOf("consultant", workspace.role),
    key_id: caller.script?.key?.id,
    sid: caller.session?.id,
  };
  const payload = { iss: originOf(config), sub: caller.user.id, iat, exp, ...ours };
  const { token } = await auth.api.signJWT({ body: { payload } });
  return { token, expires_at: new Date(exp * 1_000).toISOString() };
}

async function callerBySessionId(db: Db, sessionId: string): Promise<Caller | undefined> {
  const row = await db
    .selectFrom("session")
    .innerJoin("user", "user.id", "session.userId")
    .select(["user.id", "name", "email", "twoFactorEnabled"])
    .where("session.id", "=", sessionId)
    .where("expiresAt", ">", now())
    .executeTakeFirst();
  return row && { user: { id: row.id, name: row.name, email: row.email, has_two_factor: row.twoFactorEnabled } };
}

export async function callerByToken({ auth, config, db }: Platform, token: string): Promise<Caller | undefined> {
  const { payload } = await auth.api.verifyJWT({ body: { token, issuer: originOf(config) } });
  const { data } = claims.safeParse(payload);
  if (!data) return undefined;
  const { workspace_id: workspaceId, role, key_id, sid } = data;
  const source = key_id ? await callerByKeyId(db, key_id) : sid && (await callerBySessionId(db, sid));
  if (!source) return undefined;
  return { user: source.user, script: { via: "token", workspaceId, role, key: source.script?.key } };
}
