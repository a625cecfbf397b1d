import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Navigate, useLocation, useSearchParams } from "react-router";
import { toast } from "sonner";
import { MIN_PASSWORD_LENGTH, SETUP_TOKEN_HEADER, SIGN_UP_REFUSALS } from "../../../model/account.ts";
import { api, bodyOf } from "../../api.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { accountQuery } from "./account.ts";
import { AuthLayout } from "./auth-layout.tsx";
import { postToAuth, signIn } from "./session.ts";

const SIGN_IN = {
  title: "Sign In",
  intro: "Open your clients, findings and exercises.",
  submit: "Sign In",
  submitting: "Signing In...",
  other: ["New to Muster?", "Create an Account"],
};
const SIGN_UP = {
  title: "Create an Account",
  intro: "You get a workspace of your own for your clients.",
  submit: "Create Account",
  submitting: "Creating Account...",
  other: ["Already have an account?", "Sign In"],
};

export function SignInPage() {
  const from: string = useLocation().state?.from ?? "/ttx";
  const setupToken = useSearchParams()[0].get("setup") ?? "";
  const [isSigningUp, setSigningUp] = useState(setupToken !== "");
  const [credentials, setCredentials] = useState({ email: "", password: "" });
  const account = useQuery(accountQuery).data;
  const rule = useQuery({ queryKey: ["sign-up"], queryFn: () => bodyOf(api["sign-up"].$get()), enabled: isSigningUp })
    .data?.rule;

  const signingIn = useMutation({
    mutationFn: () => signIn(credentials),
    onSuccess: () => toast.success("Successfully logged in!"),
    onError: (error) => toast.error(error.message || "Invalid email or password"),
  });
  const signingUp = useMutation({
    mutationFn: () => postToAuth("sign-up/email", credentials, { [SETUP_TOKEN_HEADER]: setupToken }),
    onSuccess() {
      toast.success("Account created! You can sign in now.");
      setSigningUp(false);
    },
    onError: (error) => toast.error(error.message || "Failed to create account."),
  });

  if (account) return <Navigate to={from} replace />;
  const [words, action] = isSigningUp ? [SIGN_UP, signingUp] : [SIGN_IN, signingIn];
  const refusal =
    isSigningUp && (rule === "invitation" || (rule === "setup-link" && !setupToken)) && SIGN_UP_REFUSALS[rule];

  return (
    <AuthLayout title={words.title} intro={words.intro}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          action.mutate();
        }}
      >
        {refusal && <Notice warning>{refusal}</Notice>}
        {!isSigningUp && signingUp.isSuccess && (
          <Notice>
            No mail server is set up, so there is nothing to confirm. If this address had an account already, its
            password has not changed.
          </Notice>
        )}
        <TextField
          label="Email"
          type="email"
          name="email"
          autoComplete="username"
          required
          value={credentials.email}
          onChange={({ target }) => setCredentials({ ...credentials, email: target.value })}
        />
        <TextField
          label="Password"
          type="password"
          name="password"
          autoComplete={isSigningUp ? "new-password" : "current-password"}
          required
          minLength={MIN_PASSWORD_LENGTH}
          hint={
            isSigningUp && `At least ${MIN_PASSWORD_LENGTH} characters. With no mail server, you can sign in at once.`
          }
          value={credentials.password}
          onChange={({ target }) => setCredentials({ ...credentials, password: target.value })}
        />
        <Button type="submit" variant="primary" className="mt-1 h-10" disabled={action.isPending || Boolean(refusal)}>
          {action.isPending ? words.submitting : words.submit}
        </Button>
      </form>
      <div className="mt-6 flex flex-col items-start gap-3 border-t pt-5 text-muted">
        <p>
          {words.other[0]}{" "}
          <button type="button" className="link" onClick={() => setSigningUp(!isSigningUp)}>
            {words.other[1]}
          </button>
        </p>
        {!isSigningUp && (
          <Link to="/auth/forgot-password" className="link">
            Forgot password?
          </Link>
        )}
      </div>
    </AuthLayout>
  );
}
