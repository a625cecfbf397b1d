import { toast } from "sonner";
import { setWorkspace } from "../../api.ts";
import { ACCOUNT_KEY, queryClient } from "../../query-client.ts";
import { accountQuery } from "./account.ts";
import { postToAuth } from "./auth-api.ts";

/** Once the server has accepted a sign-in. */
export async function openSession(): Promise<void> {
  // After an expired session, this may be another person than before.
  setWorkspace(undefined);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ACCOUNT_KEY[0] });
  const account = await queryClient.fetchQuery({ ...accountQuery, staleTime: 0 });
  if (!account)
    throw new Error("Your browser did not keep the sign-in cookie. Allow cookies for this site and try again.");
}

/** Once the session has ended. It is a full page load, so that no client's records stay in this tab's memory. */
export function leaveSignedOut(): void {
  window.location.assign("/auth/login");
}

function endBy(path: string): void {
  postToAuth(path).then(leaveSignedOut, (error: Error) => toast.error(`Error signing out: ${error.message}`));
}

export const signOut = (): void => endBy("sign-out");
export const signOutEverywhere = (): void => endBy("revoke-sessions");
