import type { RateLimit, RateLimits } from "../../platform/rate-limits.ts";

const of = "wrong tries";
const GUESSES_BY_CALLER: RateLimit = { name: "guesses by caller", most: 30, per: "quarter hour", of };
/** Lower than the account's own, so that one stranger cannot lock its owner out. */
const GUESSES_BY_PAIR: RateLimit = { name: "guesses by pair", most: 10, per: "quarter hour", of };
const GUESSES_AT_ACCOUNT: RateLimit = { name: "guesses at account", most: 100, per: "hour", of };

const MAILS_BY_CALLER: RateLimit = { name: "account mails by caller", most: 30, per: "hour", of: "requests" };
const MAILS_TO_ADDRESS: RateLimit = {
  name: "account mails to address",
  most: 6,
  per: "hour",
  of: "mails to this address",
};

/**
 * Runs a request that proves a password, a code or a link. It is counted before it runs, so that a burst cannot
 * outrun the count, and uncounted if it was right. An address counts the same whether or not it has an account.
 */
export async function asGuess(
  limits: RateLimits,
  caller: string,
  email: string | undefined,
  attempt: () => Promise<Response>,
): Promise<Response> {
  const counts: [RateLimit, string][] = [[GUESSES_BY_CALLER, caller]];
  if (email) counts.push([GUESSES_BY_PAIR, `${caller} ${email}`], [GUESSES_AT_ACCOUNT, email]);
  for (const [limit, subject] of counts) await limits.spend(limit, subject);
  const response = await attempt();
  if (response.status < 400) for (const [limit, subject] of counts) await limits.refund(limit, subject);
  return response;
}

/** `caller` is left out for someone at the server's own keyboard. */
export async function countMail(limits: RateLimits, caller: string | undefined, email: string): Promise<void> {
  if (caller) await limits.spend(MAILS_BY_CALLER, caller);
  await limits.spend(MAILS_TO_ADDRESS, email);
}
