import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link, Navigate, useLocation, useSearchParams } from "react-router";
import { toast } from "sonner";
import { Notice } from "../../ui/notice.tsx";
import { accountQuery } from "./account.ts";
import { providerFault, signInOptionsQuery } from "./auth-api.ts";
import { LinkButton, OtherWays } from "./auth-form.tsx";
import { AuthLayout } from "./auth-layout.tsx";
import { useReturnTo } from "./return-to.ts";
import { openSession } from "./session.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { type Chosen, SignUpForm } from "./sign-up-form.tsx";
import { UnconfirmedNotice } from "./unconfirmed-notice.tsx";
import { useMailedLink } from "./use-mailed-link.ts";

export function SignInPage() {
  const [query] = useSearchParams();
  const { state, hash } = useLocation();
  const { email, code, token } = useMailedLink();
  const [setupToken, afterProvider, fault] = [query.get("setup") ?? "", query.get("provider"), query.get("error")];
  const returnTo = useReturnTo(Boolean(afterProvider || fault));
  const [isSigningUp, setSigningUp] = useState(setupToken !== "");
  const [signedUpAs, setSignedUpAs] = useState<Chosen>();
  const wantsForm = Boolean(state?.again || email || afterProvider);
  const isSignedIn = useQuery({ ...accountQuery, enabled: !wantsForm }).data && !wantsForm;

  const opening = useMutation({
    mutationFn: openSession,
    onSuccess: () => toast.success("Successfully logged in!"),
    onError: (error) => toast.error(error.message),
  });
  const { mutate: open } = opening;
  useEffect(() => {
    if (afterProvider === "done") open();
  }, [afterProvider, open]);

  if (isSignedIn || opening.isSuccess) return <Navigate to={returnTo} replace />;
  if (isSigningUp) {
    const onSignedUp = (chosen: Chosen) => {
      setSignedUpAs(chosen);
      setSigningUp(false);
    };
    return (
      <AuthLayout title="Create an Account" intro="You get a workspace of your own for your clients.">
        <SignUpForm {...{ setupToken, onSignedUp }} />
        <OtherWays>
          <p>
            Already have an account? <LinkButton onClick={() => setSigningUp(false)}>Sign In</LinkButton>
          </p>
        </OtherWays>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout {...(token ? CONFIRM : state?.again ? AGAIN : SIGN_IN)}>
      <SignInForm
        key={hash}
        email={email ?? signedUpAs?.email ?? state?.email}
        password={email ? undefined : signedUpAs?.password}
        code={code}
        confirmation={token}
        startsAtSecondFactor={afterProvider === "second-factor"}
        onSignedIn={() => opening.mutateAsync().catch(() => {})}
        notice={
          signedUpAs ? <SignedUp email={signedUpAs.email} /> : fault && <Notice warning>{providerFault(fault)}</Notice>
        }
      >
        <Link to="/auth/forgot-password" className="link">
          Forgot password?
        </Link>
        {!wantsForm && (
          <p>
            New to Muster? <LinkButton onClick={() => setSigningUp(true)}>Create an Account</LinkButton>
          </p>
        )}
      </SignInForm>
    </AuthLayout>
  );
}

const SIGN_IN = { title: "Sign In", intro: "Open your clients, findings and exercises." };
const AGAIN = { title: "Sign In Again", intro: "Then you can make that change." };
const CONFIRM = { title: "Confirm Your Address", intro: "Type the password that you chose, and you are in." };

function SignedUp({ email }: { email: string }) {
  if (useQuery(signInOptionsQuery).data?.has_mail)
    return (
      <UnconfirmedNotice email={email}>A mail is on its way to {email}. Open its link to go on.</UnconfirmedNotice>
    );
  return (
    <Notice>
      No mail server is set up, so there is nothing to confirm. If this address had an account already, its password has
      not changed.
    </Notice>
  );
}
