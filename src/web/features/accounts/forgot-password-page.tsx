import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { MAILED_LINK_MINUTES, SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { postToAuth, signInOptionsQuery } from "./auth-api.ts";
import { AuthForm, EmailField, OtherWays } from "./auth-form.tsx";
import { AuthLayout } from "./auth-layout.tsx";

const BY_MAIL = "We will mail you a link with which to choose a new one.";
const AT_SERVER = "This server sends no mail, so the link waits at the server itself.";

export function ForgotPasswordPage() {
  return (
    <Loaded fills="screen" query={useQuery(signInOptionsQuery)}>
      {({ has_mail }) => (
        <AuthLayout title="Forgot your password?" intro={has_mail ? BY_MAIL : AT_SERVER}>
          <AskForLink hasMail={has_mail} />
          {!has_mail && <ByCommand />}
          <OtherWays>
            <Link to={SIGN_IN_PATH} className="link">
              Back to Sign In
            </Link>
          </OtherWays>
        </AuthLayout>
      )}
    </Loaded>
  );
}

function AskForLink({ hasMail }: { hasMail: boolean }) {
  const [email, setEmail] = useState("");
  const mailing = useMutation({ mutationFn: () => postToAuth("request-password-reset", { email }).then(() => email) });
  const [verb, where] = hasMail
    ? ["Send", "is on its way to it"]
    : ["Make", "now lies in the outbox of Muster’s data folder, and the server’s console says where"];
  return (
    <AuthForm action={mailing} submit={`${verb} ${mailing.data ? "Another Link" : "Link"}`}>
      {mailing.data && (
        <Notice>
          If {mailing.data} has an account, a link {where}. It works once, for {MAILED_LINK_MINUTES} minutes.
        </Notice>
      )}
      <EmailField autoFocus value={email} onChange={setEmail} error={mailing.error?.message} />
    </AuthForm>
  );
}

function ByCommand() {
  return (
    <>
      <p className="mt-6 text-muted">
        Or have this run in Muster’s folder. It prints a new password and signs the account out everywhere.
      </p>
      <code className="card mt-4 block p-3 text-xs leading-5">node bin/muster.js reset-password you@example.com</code>
    </>
  );
}
