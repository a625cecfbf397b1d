import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { toast } from "sonner";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { Notice } from "../../ui/notice.tsx";
import { postToAuth } from "./auth-api.ts";
import { AuthForm, EmailField, OtherWays } from "./auth-form.tsx";
import { AuthLayout } from "./auth-layout.tsx";
import { NewPasswordField } from "./new-password-field.tsx";
import { useMailedLink } from "./use-mailed-link.ts";

export function ResetPasswordPage() {
  const { email = "", token } = useMailedLink();
  const [newPassword, setNewPassword] = useState("");
  const navigate = useNavigate();
  const resetting = useMutation({
    mutationFn: () => postToAuth("reset-password", { token, newPassword }),
    onSuccess() {
      toast.success("Password changed. Sign in with the new one.");
      return navigate(SIGN_IN_PATH, { replace: true, state: { email } });
    },
  });

  return (
    <AuthLayout title="Choose a New Password" intro="This signs your account out everywhere.">
      {token ? (
        <AuthForm action={resetting} submit="Change Password" submitting="Changing...">
          {resetting.error && <Notice warning>{resetting.error.message}</Notice>}
          <EmailField value={email} />
          <NewPasswordField
            label="New password"
            autoFocus
            email={email}
            value={newPassword}
            onChange={setNewPassword}
          />
        </AuthForm>
      ) : (
        <Notice warning>This link is incomplete. Open the one in your mail again, or ask for a new one.</Notice>
      )}
      <OtherWays>
        <Link to="/auth/forgot-password" className="link">
          Ask for a new link
        </Link>
      </OtherWays>
    </AuthLayout>
  );
}
