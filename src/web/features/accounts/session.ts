import { toast } from "sonner";
import { setWorkspace, succeeded } from "../../api.ts";
import { ACCOUNT_KEY, queryClient } from "../../query-client.ts";
import { accountQuery } from "./account.ts";

export function postToAuth(path: string, body: object = {}, headers: Record<string, string> = {}) {
  return succeeded(
    fetch(`/api/auth/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
    }),
  );
}

export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  await postToAuth("sign-in/email", credentials);
  // After an expired session, this may be another person than before.
  setWorkspace(undefined);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ACCOUNT_KEY[0] });
  const account = await queryClient.fetchQuery({ ...accountQuery, staleTime: 0 });
  if (!account)
    throw new Error("Your browser did not keep the sign-in cookie. Allow cookies for this site and try again.");
}

/** Ends with a full page load, so that no client's records stay in this tab's memory. */
export function signOut(): void {
  postToAuth("sign-out").then(
    () => window.location.assign("/auth/login"),
    (error: Error) => toast.error(`Error signing out: ${error.message}`),
  );
}
