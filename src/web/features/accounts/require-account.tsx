import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useEffect, useLayoutEffect, useSyncExternalStore } from "react";
import { Navigate, Outlet, useLocation } from "react-router";
import type { Account } from "../../../model/account.ts";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { onSessionChange, sessionState, watchSession } from "../../session-state.ts";
import { Loaded, Spinner } from "../../ui/loading.tsx";
import { WorkspaceGate } from "../team/workspace-gate.tsx";
import { accountQuery, type Outsider } from "./account.ts";
import "./other-tabs.ts";

const ExpiredDialog = lazy(async () => ({ default: (await import("./expired-dialog.tsx")).ExpiredDialog }));

/** Renews the session, and notices one that was ended elsewhere. */
const CHECK_MS = 30_000;

export function RequireAccount() {
  const { pathname, search, hash } = useLocation();
  return (
    <Loaded fills="screen" query={useQuery({ ...accountQuery, refetchInterval: CHECK_MS })}>
      {(account) =>
        account ? (
          <SignedIn key={account.user.id} account={account} />
        ) : (
          // In the history's state and not the address, so that no link can choose where sign-in leads.
          <Navigate to={SIGN_IN_PATH} replace state={{ from: pathname + search + hash }} />
        )
      }
    </Loaded>
  );
}

function SignedIn({ account }: { account: Account | Outsider }) {
  useLayoutEffect(watchSession, []);
  const session = useSyncExternalStore(onSessionChange, sessionState);
  // Only once the screens have gone, or one with unsaved work would offer to stay.
  useEffect(() => {
    if (session.is === "closed") window.location.replace(session.next);
  }, [session]);

  if (session.is === "closed") return <Spinner />;
  return (
    <>
      <WorkspaceGate account={account}>
        <Outlet />
      </WorkspaceGate>
      <Suspense>
        {session.is === "expired" && <ExpiredDialog email={account.user.email} unsent={session.unsent} />}
      </Suspense>
    </>
  );
}
