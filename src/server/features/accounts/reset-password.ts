import { randomBytes } from "node:crypto";
import type { Auth } from "../../platform/auth/auth.ts";

/** Gives the account a new random password and ends its sessions. */
export async function resetPassword(auth: Auth, email: string): Promise<string> {
  const { internalAdapter, password: hasher } = await auth.$context;
  const found = await internalAdapter.findUserByEmail(email.trim().toLowerCase());
  if (!found) throw new Error(`No account has the address ${email}. Is DATA_DIR or DATABASE_URL the server's own?`);
  const password = randomBytes(12).toString("base64url");
  await internalAdapter.updatePassword(found.user.id, await hasher.hash(password));
  await internalAdapter.deleteUserSessions(found.user.id);
  return password;
}
