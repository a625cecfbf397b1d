import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { postToAuth } from "./auth-api.ts";
import { AuthForm, CodeField, LinkButton, OtherWays } from "./auth-form.tsx";

const APP = {
  path: "two-factor/verify-totp",
  field: { label: "Authenticator code", hint: "The six digits that your authenticator app shows for Muster." },
  other: "Use a backup code",
};
const BACKUP = {
  path: "two-factor/verify-backup-code",
  field: { label: "Backup code", hint: "Each one works once.", inputMode: "text", autoCapitalize: "none" } as const,
  other: "Use the authenticator app",
};

export function SecondFactorStep({ onPassed, onBack }: { onPassed(): unknown; onBack(): void }) {
  const [way, setWay] = useState<typeof APP | typeof BACKUP>(APP);
  const [code, setCode] = useState("");
  const checking = useMutation({ mutationFn: () => postToAuth(way.path, { code }).then(onPassed) });
  function changeWay(): void {
    setWay(way === APP ? BACKUP : APP);
    setCode("");
    checking.reset();
  }

  return (
    <>
      <AuthForm action={checking} submit="Verify" submitting="Verifying...">
        <CodeField
          key={way.path}
          {...way.field}
          autoFocus
          value={code}
          onChange={setCode}
          error={checking.error?.message}
        />
      </AuthForm>
      <OtherWays>
        <LinkButton onClick={changeWay}>{way.other}</LinkButton>
        <LinkButton onClick={onBack}>Start again</LinkButton>
      </OtherWays>
    </>
  );
}
