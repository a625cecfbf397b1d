import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { MAILED_CODE_MINUTES } from "../../../model/sign-in.ts";
import { Notice } from "../../ui/notice.tsx";
import { postToAuth } from "./auth-api.ts";
import { AuthForm, CodeField, EmailField, LinkButton, OtherWays } from "./auth-form.tsx";

interface MailedCodeStepProps {
  email: string;
  onEmailChange?(email: string): void;
  /** From a mailed link. It still takes a click, since mail scanners open links too. */
  givenCode?: string;
  signIn(code: string): Promise<unknown>;
  onBack(): void;
}

export function MailedCodeStep({ email, onEmailChange, givenCode = "", signIn, onBack }: MailedCodeStepProps) {
  const [code, setCode] = useState(givenCode);
  const [isMailed, setMailed] = useState(givenCode !== "");
  const checking = useMutation({ mutationFn: () => signIn(code) });
  const mailing = useMutation({
    mutationFn: () => postToAuth("email-otp/send-verification-otp", { email }),
    onSuccess() {
      if (isMailed) toast.success("A new code is on its way.");
      setMailed(true);
      setCode("");
      checking.reset();
    },
    onError: (error) => toast.error(error.message),
  });

  return (
    <>
      {isMailed ? (
        <AuthForm action={checking} submit="Sign In" submitting="Signing In...">
          {mailing.isIdle ? (
            <EmailField value={email} />
          ) : (
            <Notice>
              If {email} has an account, a link and a code are on their way to it. They work for {MAILED_CODE_MINUTES}{" "}
              minutes.
            </Notice>
          )}
          <CodeField autoFocus value={code} onChange={setCode} error={checking.error?.message} />
        </AuthForm>
      ) : (
        <AuthForm action={mailing} submit="Email Me a Link" submitting="Sending...">
          <EmailField autoFocus value={email} onChange={onEmailChange} />
        </AuthForm>
      )}
      <OtherWays>
        {isMailed && <LinkButton onClick={() => mailing.mutate()}>Send a new code</LinkButton>}
        <LinkButton onClick={onBack}>Sign in with a password</LinkButton>
      </OtherWays>
    </>
  );
}
