import { useMutation, useQuery } from "@tanstack/react-query";
import { INVITATION_HEADER, ROLE_LABELS, WORKSPACE_HEADER } from "../../../model/account.ts";
import { type InvitationOffer, ROLE_DESCRIPTIONS } from "../../../model/team.ts";
import { api, bodyOf, hasStatus } from "../../api.ts";
import { refreshAccount } from "../../query-client.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { Loaded, Spinner } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLinkSecret } from "../../use-link-secret.ts";
import { accountQuery } from "../accounts/account.ts";
import { postToAuth } from "../accounts/auth-api.ts";
import { AuthLayout } from "../accounts/auth-layout.tsx";
import { switchWorkspace } from "../accounts/chosen-workspace.ts";
import { forgetSession } from "../accounts/session.ts";
import { SignOut } from "../accounts/sign-out.tsx";
import { JoinForms } from "./join-forms.tsx";

export function InvitationPage() {
  const secret = useLinkSecret();
  const header = { [INVITATION_HEADER]: secret };
  const query = useQuery({
    queryKey: ["invitation", secret],
    queryFn: () => bodyOf(api.invitation.$get({ header })),
    // Signing up uses it, and the page has to go on from there.
    staleTime: Number.POSITIVE_INFINITY,
  });
  // A sign-in at a provider happens in another tab.
  const account = useQuery({ ...accountQuery, staleTime: 0 });

  if (hasStatus(query.error, 404)) {
    return (
      <AuthLayout title="This Link Does Not Work" intro={query.error?.message ?? ""}>
        <ButtonLink to="/dashboard">{account.data ? "Go to Your Workspace" : "Sign In"}</ButtonLink>
      </AuthLayout>
    );
  }
  if (account.isPending) return <Spinner />;
  return (
    <Loaded fills="screen" query={query}>
      {(offer) => (
        <AuthLayout title={`Join ${offer.workspace_name}`} intro={`${offer.invited_by} invites you to this workspace.`}>
          <div className="-mt-2 mb-6 rounded-md bg-wash px-3 py-2.5">
            <p className="font-medium">Your role: {ROLE_LABELS[offer.role]}</p>
            <p className="text-muted">
              {ROLE_DESCRIPTIONS[offer.role]}
              {offer.requires_two_factor && " You will need an authenticator app."}
            </p>
          </div>
          <Acceptance key={secret} offer={offer} header={header} signedInAs={account.data?.user.email} />
        </AuthLayout>
      )}
    </Loaded>
  );
}

interface AcceptanceProps {
  offer: InvitationOffer;
  header: Record<typeof INVITATION_HEADER, string>;
  signedInAs?: string;
}

function Acceptance({ offer, header, signedInAs }: AcceptanceProps) {
  const accepting = useMutation({
    async mutationFn() {
      try {
        await bodyOf(api.invitation.accept.$post({ header }));
      } catch (error) {
        // An account that was made with this link has joined already.
        const headers = { [WORKSPACE_HEADER]: offer.workspace_id };
        if (!(await api.me.$get(undefined, { init: { headers } })).ok) throw error;
      }
    },
    onSuccess: () => switchWorkspace(offer.workspace_id),
  });
  const signingOut = useMutation({
    mutationFn: () => postToAuth("sign-out").then(forgetSession),
    // The address keeps the link's secret.
    onSuccess: () => window.location.reload(),
  });
  const failure = accepting.error ?? signingOut.error;
  const isBusy = accepting.isPending || accepting.isSuccess;

  return (
    <div className="grid gap-4">
      {failure && <Notice warning>{failure.message}</Notice>}
      {signedInAs === offer.email && (
        <Button variant="primary" className="h-10" disabled={isBusy} onClick={() => accepting.mutate()}>
          Accept Invitation
        </Button>
      )}
      {signedInAs && signedInAs !== offer.email && (
        <>
          <Notice warning>
            This invitation is for {offer.email}, and you are signed in as {signedInAs}.
          </Notice>
          <SignOut run={() => signingOut.mutate()}>
            {(onClick) => (
              <Button className="h-10" disabled={signingOut.isPending} onClick={onClick}>
                Sign Out and Continue
              </Button>
            )}
          </SignOut>
        </>
      )}
      {!signedInAs && (
        <JoinForms
          email={offer.email}
          header={header}
          onSignedIn={() => accepting.mutateAsync().catch(refreshAccount)}
        />
      )}
    </div>
  );
}
