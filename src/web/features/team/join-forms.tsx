import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import { Notice } from "../../ui/notice.tsx";
import { postToAuth, signInOptionsQuery } from "../accounts/auth-api.ts";
import { AuthForm, EmailField, LinkButton, OtherWays, ValueField } from "../accounts/auth-form.tsx";
import { NewPasswordField } from "../accounts/new-password-field.tsx";
import { ProviderButtons } from "../accounts/provider-buttons.tsx";
import { SignInForm } from "../accounts/sign-in-form.tsx";
import { UnconfirmedNotice } from "../accounts/unconfirmed-notice.tsx";

interface JoinFormsProps {
  email: string;
  /** Carries the link's secret, which lets this address sign up on a closed server. */
  header: Record<string, string>;
  onSignedIn(): unknown;
}

/** Offers both, since the server never tells whether an address has an account. */
export function JoinForms({ email, header, onSignedIn }: JoinFormsProps) {
  const [step, setStep] = useState<"sign-up" | "confirm" | "sign-in" | "has-account">("sign-up");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const options = useQuery(signInOptionsQuery).data;
  const signingUp = useMutation({
    async mutationFn() {
      await postToAuth("sign-up/email", { name, email, password }, header);
      if (options?.has_mail) return setStep("confirm");
      const answer = await postToAuth<{ twoFactorRedirect?: true }>("sign-in/email", { email, password }).catch(
        () => null,
      );
      if (answer && !answer.twoFactorRedirect) await onSignedIn();
      else setStep("has-account");
    },
    onError: (error) => toast.error(error.message),
  });
  const toSignIn = (
    <OtherWays>
      <p>
        Already have an account? <LinkButton onClick={() => setStep("sign-in")}>Sign In</LinkButton>
      </p>
    </OtherWays>
  );

  if (step === "confirm") {
    return (
      <div>
        <UnconfirmedNotice email={email}>
          A mail is on its way to {email}. Open its link to confirm the address, and you are in. If it says that you
          have an account already, choose Sign In below to accept.
        </UnconfirmedNotice>
        {toSignIn}
      </div>
    );
  }
  if (step !== "sign-up") {
    const notice = step === "has-account" && <Notice>This address has an account already. Sign in to accept.</Notice>;
    return (
      <div>
        <SignInForm isInPlace {...{ email, onSignedIn, notice }}>
          <Link to="/auth/forgot-password" target="_blank" className="link">
            Forgot password?
          </Link>
          <p>
            New to Muster? <LinkButton onClick={() => setStep("sign-up")}>Create an Account</LinkButton>
          </p>
        </SignInForm>
      </div>
    );
  }
  return (
    <div>
      <AuthForm
        action={signingUp}
        submit="Create Account and Join"
        submitting="Creating Account..."
        disabled={!options}
      >
        <EmailField value={email} />
        <ValueField
          label="Name"
          name="name"
          autoComplete="name"
          hint="Your colleagues see it, and reports name you as the facilitator."
          value={name}
          onChange={setName}
        />
        <NewPasswordField email={email} value={password} onChange={setPassword} />
      </AuthForm>
      <ProviderButtons inNewTab />
      {toSignIn}
    </div>
  );
}
