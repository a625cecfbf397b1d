import { createHmac } from "node:crypto";
import { DAY_MS } from "../../model/calendar.ts";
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

const WINDOW_MS = { "quarter hour": 15 * 60_000, hour: 60 * 60_000, day: DAY_MS };

/** Counted in the database, so that a restart or a second server gives nobody a fresh allowance. */
export function createRateLimits(db: Db, secret: string) {
  // Visitors' addresses are not ours to keep.
  const keyOf = ({ name }: RateLimit, subject: string) =>
    createHmac("sha256", secret).update(`${name} ${subject}`).digest("base64url");
  const refusal = ({ most, per, of }: RateLimit, until: string) =>
    new TooManyRequests(`Too many ${of}: the limit is ${most} per ${per}.`, until);

  return {
    /** Throws if `subject` has no uses left, and counts none. */
    async check(limit: RateLimit, subject: string): Promise<void> {
      const spent = await db
        .selectFrom("rate_limits")
        .select("resets_at")
        .where("key", "=", keyOf(limit, subject))
        .where("hits", ">=", limit.most)
        .where("resets_at", ">=", now())
        .executeTakeFirst();
      if (spent) throw refusal(limit, spent.resets_at);
    },

    /** Counts one more use by `subject`, and throws if that is one too many. */
    async spend(limit: RateLimit, subject: string): Promise<void> {
      await db.deleteFrom("rate_limits").where("resets_at", "<", now()).execute();
      const { hits, resets_at } = await db
        .insertInto("rate_limits")
        .values({ key: keyOf(limit, subject), hits: 1, resets_at: fromNow(WINDOW_MS[limit.per]) })
        .onConflict((conflict) =>
          conflict.column("key").doUpdateSet((eb) => ({ hits: eb("rate_limits.hits", "+", 1) })),
        )
        .returning(["hits", "resets_at"])
        .executeTakeFirstOrThrow();
      if (hits > limit.most) throw refusal(limit, resets_at);
    },

    /** Takes back a use that turned out to be harmless. */
    async refund(limit: RateLimit, subject: string): Promise<void> {
      await db
        .updateTable("rate_limits")
        .set((eb) => ({ hits: eb("hits", "-", 1) }))
        .where("key", "=", keyOf(limit, subject))
        .where("hits", ">", 0)
        .execute();
    },
  };
}
