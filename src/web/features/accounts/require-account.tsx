import { useQuery } from "@tanstack/react-query";
import { Navigate, Outlet, useLocation } from "react-router";
import { Loaded } from "../../ui/loading.tsx";
import { WorkspaceGate } from "../team/workspace-gate.tsx";
import { accountQuery } from "./account.ts";

export function RequireAccount() {
  const { pathname, search, hash } = useLocation();
  return (
    <Loaded query={useQuery(accountQuery)}>
      {(account) =>
        account ? (
          <WorkspaceGate key={account.user.id} account={account}>
            <Outlet />
          </WorkspaceGate>
        ) : (
          // In the history's state and not the address, so that no link can choose where sign-in leads.
          <Navigate to="/auth/login" replace state={{ from: pathname + search + hash }} />
        )
      }
    </Loaded>
  );
}
