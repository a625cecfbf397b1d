import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { type Account, WORKSPACE_HEADER } from "../../../model/account.ts";
import { api, bodyOf, hasStatus, setWorkspace, succeeded, workspaceHeaders } from "../../api.ts";
import { ACCOUNT_KEY } from "../../query-client.ts";
import { chooseWorkspace, chosenWorkspace } from "./chosen-workspace.ts";

/** Null when nobody is signed in. */
export const accountQuery = queryOptions({
  queryKey: ACCOUNT_KEY,
  staleTime: 30_000,
  async queryFn(): Promise<Account | null> {
    const session = await (await succeeded(fetch("/api/auth/get-session"))).json();
    if (!session) return null;
    setWorkspace(workspaceHeaders[WORKSPACE_HEADER] ?? chosenWorkspace());
    const account = await bodyOf(api.me.$get()).catch((error) => {
      // Another tab signed in as someone who is not in this tab's workspace.
      if (hasStatus(error, 404)) return bodyOf(api.me.$get(undefined, { init: { headers: {} } }));
      throw error;
    });
    chooseWorkspace(account.workspace.id);
    return account;
  },
});

export const AccountContext = createContext<Account | null>(null);

/** For screens behind `RequireAccount`. */
export const useAccount = () => use(AccountContext) as Account;
