import { randomBytes } from "node:crypto";
import type { Platform } from "../../platform/platform.ts";
import { passwordOf } from "./credentials.ts";

/** The operator's way back in: a new random password, a confirmed address, and no session left. */
export async function resetPassword(platform: Platform, email: string, { removeSecondFactor = false } = {}) {
  const { internalAdapter, password: hasher } = await platform.auth.$context;
  const user = (await internalAdapter.findUserByEmail(email.trim().toLowerCase()))?.user;
  if (!user) throw new Error(`No account has the address ${email}. Is DATA_DIR or DATABASE_URL the server's own?`);
  const { id: userId } = user;
  const length = Math.max(16, platform.config.passwordMinLength);
  const password = randomBytes(length).toString("base64url").slice(0, length);
  const hash = await hasher.hash(password);
  if (await passwordOf(platform.db, userId)) await internalAdapter.updatePassword(userId, hash);
  else await internalAdapter.linkAccount({ userId, accountId: userId, providerId: "credential", password: hash });
  // A mail server that is set but broken must not keep the account shut.
  if (platform.mailer.hasServer) await internalAdapter.updateUser(userId, { emailVerified: true });
  await internalAdapter.deleteUserSessions(userId);

  const actor = { user, via: "command" } as const;
  await platform.recordAccountEvent(actor, "account.password-changed");
  const users = platform.db.updateTable("user").where("id", "=", userId).where("twoFactorEnabled", "=", true);
  if (removeSecondFactor && (await users.set({ twoFactorEnabled: false }).returning("id").executeTakeFirst())) {
    await platform.db.deleteFrom("twoFactor").where("userId", "=", userId).execute();
    await platform.recordAccountEvent(actor, "account.two-factor-off");
  }
  return password;
}
