import { toast } from "sonner";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { setWorkspace } from "../../api.ts";
import { forgetDrafts } from "../../draft-keys.ts";
import { ACCOUNT_KEY, queryClient } from "../../query-client.ts";
import { closeSession, sessionState } from "../../session-state.ts";
import { accountQuery } from "./account.ts";
import { postToAuth } from "./auth-api.ts";
import { tellOtherTabs } from "./other-tabs.ts";

const NO_COOKIE = "Your browser did not keep the sign-in cookie. Allow cookies for this site and try again.";

async function readAfresh() {
  // One that is under way may be waiting for this very sign-in.
  await queryClient.cancelQueries({ queryKey: ACCOUNT_KEY });
  const account = await queryClient.fetchQuery({ ...accountQuery, staleTime: 0 });
  if (!account || sessionState().is === "expired") throw new Error(NO_COOKIE);
  if (sessionState().is !== "closed") tellOtherTabs(account.user.id);
}

/** Once the server has accepted a sign-in. */
export function openSession(): Promise<void> {
  // This may be another person than before.
  setWorkspace(undefined);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ACCOUNT_KEY[0] });
  return readAfresh();
}

/** The same, for a sign-in over a screen whose session had expired. */
export const continueSession = readAfresh;

export const signedInId = () => queryClient.getQueryData(accountQuery.queryKey)?.user.id ?? "";

/** Once the session has ended. Nothing of its user's work stays in this browser. */
export function forgetSession(): void {
  forgetDrafts(signedInId());
  tellOtherTabs(null);
}

export function leaveSignedOut(): void {
  forgetSession();
  closeSession(SIGN_IN_PATH);
}

function endBy(path: string): void {
  postToAuth(path).then(leaveSignedOut, (error: Error) => toast.error(`Error signing out: ${error.message}`));
}

export const signOut = (): void => endBy("sign-out");
export const signOutEverywhere = (): void => endBy("revoke-sessions");
