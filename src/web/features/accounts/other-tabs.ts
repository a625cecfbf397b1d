import type { Account } from "../../../model/account.ts";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { ACCOUNT_KEY, queryClient, refreshAccount } from "../../query-client.ts";
import { closeSession, resumeSession, sessionState } from "../../session-state.ts";

// A browser's tabs share one cookie, so each has to know whose it now is.
const channel = new BroadcastChannel("muster:session");

/** Null for nobody. */
export const tellOtherTabs = (userId: string | null) => channel.postMessage(userId);

channel.onmessage = ({ data: userId }) => {
  const known = queryClient.getQueryData<Account | null>(ACCOUNT_KEY);
  if (known?.user.id === userId) resumeSession();
  else if (sessionState().is !== "absent") closeSession(SIGN_IN_PATH);
  else {
    // The sign-in page, or a guest's. It stays, and forgets the screens that came before it.
    queryClient.removeQueries({ type: "inactive" });
    void refreshAccount();
  }
};

// The Back button can bring a closed page back from the browser's memory.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && sessionState().is === "closed") window.location.reload();
});
