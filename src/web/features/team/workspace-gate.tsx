import { lazy, type ReactNode, Suspense } from "react";
import { useMatch } from "react-router";
import type { Account } from "../../../model/account.ts";
import { Spinner } from "../../ui/loading.tsx";
import { ReadOnly } from "../../ui/read-only.tsx";
import { AccountContext, type Outsider } from "../accounts/account.ts";
import { AccessWatch } from "./access-watch.tsx";

const ShutOutPage = lazy(async () => ({ default: (await import("./shut-out-page.tsx")).ShutOutPage }));
const AccountAlone = lazy(async () => ({ default: (await import("./account-alone.tsx")).AccountAlone }));

/** Shows the workspace's screens to someone who may see them, and to anyone else, why not. */
export function WorkspaceGate({ account, children }: { account: Account | Outsider; children: ReactNode }) {
  const isLetIn = account.workspace && (account.user.has_two_factor || !account.workspace.requires_two_factor);
  const isAtAccount = useMatch("/dashboard/account");
  if (!isLetIn)
    return (
      <Suspense fallback={<Spinner />}>{isAtAccount ? <AccountAlone /> : <ShutOutPage account={account} />}</Suspense>
    );
  return (
    <AccountContext value={account}>
      <AccessWatch workspace={account.workspace} />
      <ReadOnly value={account.workspace.role === "read-only"}>{children}</ReadOnly>
    </AccountContext>
  );
}
