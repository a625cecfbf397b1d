import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { MIN_PASSWORD_LENGTH } from "../../../model/account.ts";
import { ApiError } from "../../api.ts";
import { confirmAddress, hasCode, postToAuth, signInOptionsQuery } from "./auth-api.ts";
import { AuthForm, EmailField, LinkButton, OtherWays, PasswordField } from "./auth-form.tsx";
import { MailedCodeStep } from "./mailed-code-step.tsx";
import { ProviderButtons } from "./provider-buttons.tsx";
import { SecondFactorStep } from "./second-factor-step.tsx";
import { UnconfirmedNotice } from "./unconfirmed-notice.tsx";

export interface SignInFormProps {
  email?: string;
  /** The one that was chosen a moment ago. */
  password?: string;
  /** The form stands over someone's work: it is for their address only, and never leaves the page. */
  isInPlace?: boolean;
  /** What a mailed link carried: a code to sign in with, or a token that confirms the address. */
  code?: string;
  confirmation?: string;
  startsAtSecondFactor?: boolean;
  onSignedIn(): unknown;
  notice?: ReactNode;
  /** Further links, under the password's form. */
  children?: ReactNode;
}

/** Every way of signing in, and the second factor that follows each. */
export function SignInForm(props: SignInFormProps) {
  const { isInPlace, code, confirmation, onSignedIn } = props;
  const [step, setStep] = useState(props.startsAtSecondFactor ? "second-factor" : code ? "mail" : "password");
  const [email, setEmail] = useState(props.email ?? "");
  const [password, setPassword] = useState(props.password ?? "");
  const hasMail = useQuery(signInOptionsQuery).data?.has_mail;
  const onEmailChange = isInPlace || confirmation ? undefined : setEmail;
  const toPassword = () => setStep("password");

  async function signIn(path: string, proof: object): Promise<void> {
    const { twoFactorRedirect } = await postToAuth<{ twoFactorRedirect?: true }>(path, { email, ...proof });
    if (twoFactorRedirect) setStep("second-factor");
    else await onSignedIn();
  }

  const signingIn = useMutation({
    async mutationFn() {
      try {
        await signIn("sign-in/email", { password });
      } catch (error) {
        if (!confirmation || !hasCode(error, "EMAIL_NOT_VERIFIED")) throw error;
        // Only after the password, or the address's owner could confirm an account that a stranger made with it.
        await confirmAddress(confirmation);
        await signIn("sign-in/email", { password });
      }
    },
    onError(error) {
      const fallback =
        error instanceof ApiError ? "Invalid email or password" : "An error occurred during authentication";
      if (!hasCode(error, "EMAIL_NOT_VERIFIED")) toast.error(error.message || fallback);
    },
  });
  const isUnconfirmed = ["EMAIL_NOT_VERIFIED", "TOKEN_EXPIRED", "INVALID_TOKEN"].some((each) =>
    hasCode(signingIn.error, each),
  );

  if (step === "second-factor") return <SecondFactorStep onPassed={onSignedIn} onBack={toPassword} />;
  if (step === "mail") {
    const withCode = (otp: string) => signIn("sign-in/email-otp", { otp });
    return <MailedCodeStep {...{ email, onEmailChange }} givenCode={code} signIn={withCode} onBack={toPassword} />;
  }
  return (
    <>
      <AuthForm action={signingIn} submit="Sign In" submitting="Signing In...">
        {isUnconfirmed ? (
          <UnconfirmedNotice email={email}>
            Confirm your address first, with a link that we mail to it.
          </UnconfirmedNotice>
        ) : (
          props.notice
        )}
        <EmailField value={email} onChange={onEmailChange} />
        <PasswordField
          minLength={MIN_PASSWORD_LENGTH}
          autoFocus={!!props.email}
          value={password}
          onChange={setPassword}
        />
      </AuthForm>
      {!confirmation && <ProviderButtons inNewTab={isInPlace} />}
      {(hasMail || props.children) && (
        <OtherWays>
          {hasMail && !confirmation && <LinkButton onClick={() => setStep("mail")}>Email me a sign-in link</LinkButton>}
          {props.children}
        </OtherWays>
      )}
    </>
  );
}
