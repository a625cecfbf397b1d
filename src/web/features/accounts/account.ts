import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { type Account, WORKSPACE_HEADER } from "../../../model/account.ts";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { api, bodyOf, hasStatus, setWorkspace, succeeded, workspaceHeaders } from "../../api.ts";
import { ACCOUNT_KEY, queryClient } from "../../query-client.ts";
import { fetchPatiently } from "../../retry.ts";
import { closeSession, expireSession, resumeSession, sessionState } from "../../session-state.ts";
import { chooseWorkspace, chosenWorkspace } from "./chosen-workspace.ts";

/** Signed in, with no workspace to show. `lost` is the one that this page had open. */
export interface Outsider {
  user: { id: string; email: string };
  workspace: null;
  workspaces: Account["workspaces"];
  lost?: Account["workspace"];
}

const ANY_WORKSPACE = { init: { headers: {} } };

const unlessMissing = (request: ReturnType<typeof api.me.$get>) =>
  bodyOf(request).catch((error) => (hasStatus(error, 404) ? undefined : Promise.reject(error)));

async function accountOf(user: Outsider["user"], shown?: Account | Outsider): Promise<Account | Outsider> {
  setWorkspace(workspaceHeaders[WORKSPACE_HEADER] ?? chosenWorkspace());
  // The first fails if the tab's workspace is not this person's, and the second if they have none.
  const account = (await unlessMissing(api.me.$get())) ?? (await unlessMissing(api.me.$get(undefined, ANY_WORKSPACE)));
  const lost = shown && shown.user.id === user.id ? (shown.workspace ?? shown.lost) : undefined;
  // An open page never slips into another workspace, where what is typed into it would be stored.
  if (!account || (lost && lost.id !== account.workspace.id))
    return { user, workspace: null, workspaces: account?.workspaces ?? [], lost };
  chooseWorkspace(account.workspace.id);
  return account;
}

/** Null when nobody is signed in. */
export const accountQuery = queryOptions({
  queryKey: ACCOUNT_KEY,
  staleTime: 30_000,
  async queryFn(): Promise<Account | Outsider | null> {
    const user = (await (await succeeded(fetchPatiently("/api/auth/get-session"))).json())?.user;
    const shown = queryClient.getQueryData<Account | Outsider>(ACCOUNT_KEY);
    // A signed-in screen is one person's. It waits for them to come back, and closes for anybody else.
    if (shown && sessionState().is !== "absent" && user?.id !== shown.user.id) {
      if (user) closeSession(SIGN_IN_PATH);
      else expireSession();
      return shown;
    }
    resumeSession();
    return user ? accountOf(user, shown) : null;
  },
});

export const AccountContext = createContext<Account | null>(null);

/** For screens behind `RequireAccount`. */
export const useAccount = () => use(AccountContext) as Account;
