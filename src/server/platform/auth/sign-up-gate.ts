import { createHmac, timingSafeEqual } from "node:crypto";
import { SETUP_TOKEN_HEADER, SIGN_UP_REFUSALS, type SignUpRule } from "../../../model/account.ts";
import type { Config } from "../config.ts";
import type { Db } from "../database/tables.ts";

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|(cf-connecting|true-client)-ip)$/;

export type SignUpGate = ReturnType<typeof createSignUpGate>;

/** Decides who may create an account. `announce` is given the one-time link's path when it is first needed. */
export function createSignUpGate(config: Config, db: Db, secret: string, announce: (path: string) => void) {
  const setupToken = createHmac("sha256", secret).update("first account").digest("base64url");
  let isAnnounced = false;

  async function ruleFor(headers: Headers): Promise<SignUpRule> {
    const isForwarded = [...headers.keys()].some((name) => FORWARDING_HEADER.test(name));
    if (config.isLocal && !isForwarded) return "open";
    if (await db.selectFrom("user").select("id").limit(1).executeTakeFirst()) return config.signUp;
    if (!isAnnounced) announce(`/auth/login?setup=${setupToken}`);
    isAnnounced = true;
    return "setup-link";
  }

  function holdsSetupToken(headers: Headers): boolean {
    const [given, expected] = [Buffer.from(headers.get(SETUP_TOKEN_HEADER) ?? ""), Buffer.from(setupToken)];
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  return {
    ruleFor,
    /** Why this request may not sign up, if it may not. */
    async refusalFor(headers: Headers): Promise<string | undefined> {
      const rule = await ruleFor(headers);
      if (rule === "open" || (rule === "setup-link" && holdsSetupToken(headers))) return undefined;
      return SIGN_UP_REFUSALS[rule];
    },
  };
}
