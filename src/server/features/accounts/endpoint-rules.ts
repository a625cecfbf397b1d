import { listWords } from "../../../model/text.ts";
import type { Auth } from "../../platform/auth/auth.ts";
import { actorIn } from "../../platform/auth/sign-ins.ts";
import { workspacesOf } from "../../platform/auth/workspaces.ts";
import { originOf } from "../../platform/config.ts";
import { now } from "../../platform/database/values.ts";
import { AppError } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { endSessions } from "./sessions.ts";

export interface AuthCall {
  platform: Platform;
  headers: Headers;
  body: Record<string, unknown>;
  /** The session that the request came with, as it was before the library ran. */
  current?: Auth["$Infer"]["Session"];
}

/** A provider sends people back to one address, and a cookie set at another would not be there. */
async function refuseOtherOrigin({ platform, headers }: AuthCall): Promise<void> {
  const [given, ours] = [headers.get("Origin"), originOf(platform.config)];
  if (given && given !== ours) throw new AppError("conflict", `Single sign-on works at ${ours}. Open Muster there.`);
}

/** Muster's own refusals, by endpoint. */
export const BEFORE: Record<string, (call: AuthCall) => Promise<void>> = {
  "sign-in/social": refuseOtherOrigin,
  "link-social": refuseOtherOrigin,

  async "sign-up/email"({ platform, headers, body }) {
    const refusal = await platform.signUpGate.refusalFor({
      headers,
      email: String(body.email),
      isEmailVerified: false,
    });
    if (refusal) throw new AppError("forbidden", refusal);
  },

  async "two-factor/disable"({ platform, current }) {
    const strict = (await workspacesOf(platform.db, current?.user.id ?? "")).filter((each) => each.requires_two_factor);
    if (strict.length > 0)
      throw new AppError("conflict", `A second factor is required in ${listWords(strict.map(({ name }) => name))}.`);
  },
};

/** What follows a signed-in user's success, by endpoint. */
export const AFTER: Record<string, (call: Required<AuthCall>) => Promise<void>> = {
  async "verify-password"({ platform, current }) {
    await platform.db.updateTable("session").set({ confirmedAt: now() }).where("id", "=", current.session.id).execute();
  },

  async "two-factor/verify-totp"({ platform, headers, current: { user, session } }) {
    if (user.twoFactorEnabled) return;
    // Its first code turned the factor on, and gave this browser a new session of the same age. No other has shown one.
    await endSessions(platform, user.id, ({ createdAt }) => Number(createdAt) !== Number(session.createdAt));
    await platform.recordAccountEvent(actorIn(user, headers), "account.two-factor-on");
  },
};
