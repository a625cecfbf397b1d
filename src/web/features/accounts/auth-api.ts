import { queryOptions } from "@tanstack/react-query";
import { ApiError, api, bodyOf, errorFrom, unreachable } from "../../api.ts";

const START_AGAIN = "That took too long or too many tries. Start again.";
const DEAD_LINK = "This link has been used or has expired. Ask for a new one.";

/** In place of the library's own, which are written for programmers. */
const MESSAGES: Record<string, string> = {
  INVALID_PASSWORD: "That is not your password.",
  INVALID_CODE: "That code is wrong. Type the one that your app shows now.",
  INVALID_BACKUP_CODE: "That backup code is wrong or has been used.",
  INVALID_TWO_FACTOR_COOKIE: START_AGAIN,
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: START_AGAIN,
  ACCOUNT_TEMPORARILY_LOCKED: "Too many wrong codes. Try again in 15 minutes.",
  INVALID_TOKEN: DEAD_LINK,
  TOKEN_EXPIRED: DEAD_LINK,
  PROVIDER_NOT_FOUND: "The sign-in provider cannot be reached. Try again, or sign in another way.",
  FAILED_TO_UNLINK_LAST_ACCOUNT: "This is your only way to sign in. Set a password first.",
};

async function answerOf<Answer>(request: Promise<Response>): Promise<Answer> {
  const response = await request.catch(() => Promise.reject(unreachable()));
  const body = await response.json().catch(() => null);
  if (response.ok) return body;
  if (!body?.code) throw errorFrom(response.status, body);
  // The library also answers 401 to a wrong code, which must not be taken for an ended session.
  const status = response.status === 401 && body.code !== "UNAUTHORIZED" ? 400 : response.status;
  throw new ApiError(status, MESSAGES[body.code] ?? body.message ?? "An unknown error occurred", body.code);
}

export function postToAuth<Answer>(path: string, body: object = {}, headers: Record<string, string> = {}) {
  return answerOf<Answer>(
    fetch(`/api/auth/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
    }),
  );
}

export const hasCode = (error: unknown, code: string) => error instanceof ApiError && error.code === code;

export const confirmAddress = (token: string) =>
  answerOf(fetch(`/api/auth/verify-email?${new URLSearchParams({ token })}`));

/** Sends a tab to the provider's own page. */
export async function visitProvider(
  path: "sign-in/social" | "link-social",
  provider: string,
  tab: Window = window,
): Promise<void> {
  tab.location.assign((await postToAuth<{ url: string }>(path, { provider })).url);
}

const PROVIDER_FAULTS: Record<string, string> = {
  account_not_linked:
    "No account here is linked to that sign-in. If you have an account, sign in another way and link it under Your Account. If not, ask for an invitation.",
  account_already_linked_to_different_user: "That sign-in is linked to another account here.",
  access_denied: "The sign-in was cancelled or refused at the provider.",
};

/** `code` comes from the address, so it is never shown: anyone could write a link that says anything. */
export const providerFault = (code: string) =>
  Object.hasOwn(PROVIDER_FAULTS, code) ? PROVIDER_FAULTS[code] : "Single sign-on did not finish. Please try again.";

export const signInOptionsQuery = queryOptions({
  queryKey: ["sign-in"],
  staleTime: 60_000,
  queryFn: () => bodyOf(api["sign-in"].$get()),
});

export const credentialsQuery = queryOptions({ queryKey: ["credentials"], queryFn: () => bodyOf(api.account.$get()) });
