import { createHmac } from "node:crypto";
import type { Db } from "./database/tables.ts";
import { fromNow, now } from "./database/values.ts";
import { TooManyRequests } from "./errors.ts";

export interface RateLimit {
  /** Keeps this limit's counts apart from those of others. */
  name: string;
  most: number;
  per: keyof typeof WINDOW_MS;
  /** Completes "Too many …". */
  of: string;
}

export type RateLimits = ReturnType<typeof createRateLimits>;

const WINDOW_MS = { hour: 60 * 60_000, day: 24 * 60 * 60_000 };

/** Counted in the database, so that a restart or a second server gives nobody a fresh allowance. */
export function createRateLimits(db: Db, secret: string) {
  return {
    /** Counts one more use by `subject`, and throws if that is one too many. */
    async spend({ name, most, per, of }: RateLimit, subject: string): Promise<void> {
      // Visitors' addresses are not ours to keep.
      const key = createHmac("sha256", secret).update(`${name} ${subject}`).digest("base64url");
      await db.deleteFrom("rate_limits").where("resets_at", "<", now()).execute();
      const { hits, resets_at } = await db
        .insertInto("rate_limits")
        .values({ key, hits: 1, resets_at: fromNow(WINDOW_MS[per]) })
        .onConflict((conflict) =>
          conflict.column("key").doUpdateSet((eb) => ({ hits: eb("rate_limits.hits", "+", 1) })),
        )
        .returning(["hits", "resets_at"])
        .executeTakeFirstOrThrow();
      if (hits > most) throw new TooManyRequests(`Too many ${of}: the limit is ${most} per ${per}.`, resets_at);
    },
  };
}
