import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { SETUP_TOKEN_HEADER, SIGN_UP_REFUSALS } from "../../../model/account.ts";
import { api, bodyOf } from "../../api.ts";
import { Notice } from "../../ui/notice.tsx";
import { postToAuth, signInOptionsQuery } from "./auth-api.ts";
import { AuthForm, EmailField, ValueField } from "./auth-form.tsx";
import { NewPasswordField } from "./new-password-field.tsx";

export interface Chosen {
  email: string;
  password: string;
}

export function SignUpForm({ setupToken, onSignedUp }: { setupToken: string; onSignedUp(chosen: Chosen): void }) {
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const hasMail = useQuery(signInOptionsQuery).data?.has_mail;
  const rule = useQuery({ queryKey: ["sign-up"], queryFn: () => bodyOf(api["sign-up"].$get()) }).data?.rule;
  const refusal = (rule === "invitation" || (rule === "setup-link" && !setupToken)) && SIGN_UP_REFUSALS[rule];
  const signingUp = useMutation({
    mutationFn: () => postToAuth("sign-up/email", { name, email, password }, { [SETUP_TOKEN_HEADER]: setupToken }),
    onSuccess() {
      toast.success(
        `Account created! ${hasMail ? "Please check your email to confirm your account." : "You can sign in now."}`,
      );
      onSignedUp({ email, password });
    },
    onError: (error) => toast.error(error.message || "Failed to create account"),
  });

  return (
    <AuthForm action={signingUp} submit="Create Account" submitting="Creating Account..." disabled={Boolean(refusal)}>
      {refusal && <Notice warning>{refusal}</Notice>}
      <ValueField
        label="Name"
        name="name"
        autoComplete="name"
        required={false}
        hint="Optional. Reports name you as the facilitator."
        value={name}
        onChange={setName}
      />
      <EmailField value={email} onChange={setEmail} />
      <NewPasswordField email={email} value={password} onChange={setPassword} />
    </AuthForm>
  );
}
