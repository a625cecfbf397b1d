import type { Credentials } from "../../../model/sign-in.ts";
import type { Db } from "../../platform/database/tables.ts";
import { invalidField } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";

const accountsOf = (db: Db, userId: string) => db.selectFrom("account").where("userId", "=", userId);

export const passwordOf = (db: Db, userId: string) =>
  accountsOf(db, userId).select("id").where("providerId", "=", "credential").executeTakeFirst();

export async function getCredentials({ db, auth }: Platform, userId: string): Promise<Credentials> {
  const user = await db.selectFrom("user").selectAll().where("id", "=", userId).executeTakeFirstOrThrow();
  const links = await accountsOf(db, userId)
    .select(["id", "providerId as provider", "createdAt as linked_at"])
    .where("providerId", "!=", "credential")
    .orderBy("createdAt")
    .execute();
  const codes = user.twoFactorEnabled && (await auth.api.viewBackupCodes({ body: { userId } })).backupCodes;
  return {
    name: user.name,
    email: user.email,
    is_email_confirmed: user.emailVerified,
    has_password: Boolean(await passwordOf(db, userId)),
    two_factor: codes ? { backup_codes_left: codes.length } : null,
    links,
  };
}

/** For a server with no mail, where an address is only a name to sign in with. */
export async function changeUnprovedEmail({ auth }: Platform, userId: string, email: string): Promise<void> {
  const { internalAdapter } = await auth.$context;
  if (await internalAdapter.findUserByEmail(email)) throw invalidField("email", "That address cannot be used.");
  await internalAdapter.updateUser(userId, { email, emailVerified: false });
}
