import { ArrowLeft } from "lucide-react";
import { ButtonLink } from "../../ui/button.tsx";
import { AuthLayout } from "./auth-layout.tsx";

export function ForgotPasswordPage() {
  return (
    <AuthLayout
      title="Forgot your password?"
      intro="This server sends no mail, so a password is reset at the server itself."
    >
      <p>
        Run this in Muster’s folder, or ask whoever runs the server to. It prints a new password and signs the account
        out everywhere.
      </p>
      <code className="card mt-4 mb-7 block p-3 text-xs leading-5">
        node bin/muster.js reset-password you@example.com
      </code>
      <ButtonLink to="/auth/login" icon={ArrowLeft}>
        Back to Sign In
      </ButtonLink>
    </AuthLayout>
  );
}
