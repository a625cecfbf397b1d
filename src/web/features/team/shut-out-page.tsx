import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "react-router";
import { type Account, ROLE_LABELS } from "../../../model/account.ts";
import { api, bodyOf } from "../../api.ts";
import { forgetDrafts } from "../../draft-keys.ts";
import { ACCOUNT_KEY, queryClient } from "../../query-client.ts";
import { ButtonLink } from "../../ui/button.tsx";
import type { Outsider } from "../accounts/account.ts";
import { LinkButton, OtherWays } from "../accounts/auth-form.tsx";
import { AuthLayout } from "../accounts/auth-layout.tsx";
import { switchWorkspace } from "../accounts/chosen-workspace.ts";
import { SignOut } from "../accounts/sign-out.tsx";
import { LeaveButton } from "./leave-button.tsx";

/** For someone who has no workspace, has just lost this one, or lacks the second factor that it requires. */
export function ShutOutPage({ account }: { account: Account | Outsider }) {
  const { user, workspace } = account;
  const others = account.workspaces.filter(({ id }) => id !== workspace?.id);
  const lost = workspace ? undefined : account.lost;

  useEffect(() => {
    queryClient.removeQueries({ type: "inactive", predicate: ({ queryKey }) => queryKey[0] !== ACCOUNT_KEY[0] });
    if (lost) forgetDrafts(user.id, lost.id);
  }, [user.id, lost]);

  return (
    <AuthLayout {...headingFor(account)}>
      <div className="grid gap-5">
        {workspace && (
          <ButtonLink to="/dashboard/account" variant="primary" className="h-10">
            Set Up a Second Factor
          </ButtonLink>
        )}
        {others.length > 0 && <Workspaces workspaces={others} />}
        {!workspace && others.length === 0 && <WayIn email={user.email} />}
      </div>
      <OtherWays>
        <p>Signed in as {user.email}</p>
        <div className="flex w-full items-center gap-5">
          <Link to="/dashboard/account" className="link">
            Your Account
          </Link>
          <SignOut>{(onClick) => <LinkButton onClick={onClick}>Sign Out</LinkButton>}</SignOut>
          {workspace && <LeaveButton workspace={workspace} />}
        </div>
      </OtherWays>
    </AuthLayout>
  );
}

function headingFor(account: Account | Outsider) {
  if (account.workspace) {
    return {
      title: "A Second Factor Is Required",
      intro: `Everyone in ${account.workspace.name} signs in with a code from an authenticator app. Set one up to go on.`,
    };
  }
  if (!account.lost)
    return { title: "You Are in No Workspace", intro: "Clients and their records live in a workspace." };
  return {
    title: "Your Access Has Ended",
    intro: `You are no longer a member of ${account.lost.name}, or it has been deleted.`,
  };
}

function Workspaces({ workspaces }: Pick<Account, "workspaces">) {
  return (
    <section aria-labelledby="others">
      <p id="others" className="eyebrow mb-2">
        Open another workspace
      </p>
      <ul className="card divide-y">
        {workspaces.map(({ id, name, role }) => (
          <li key={id}>
            <button
              type="button"
              className="flex w-full justify-between gap-3 px-4 py-3 text-left -outline-offset-2 hover:bg-paper"
              onClick={() => switchWorkspace(id)}
            >
              <span className="font-medium">{name}</span>
              <span className="shrink-0 text-muted">{ROLE_LABELS[role]}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function WayIn({ email }: { email: string }) {
  const rule = useQuery({ queryKey: ["sign-up"], queryFn: () => bodyOf(api["sign-up"].$get()) }).data?.rule;
  return (
    <p className="leading-relaxed">
      To join a workspace, ask its owner to invite {email}, and open the invitation’s link.
      {rule === "open" && " For a new one of your own, sign out and in again."}
    </p>
  );
}
