import { Download } from "lucide-react";
import { useState } from "react";
import { saveAs } from "../../../download.ts";
import { refreshAccount, useAction } from "../../../query-client.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { DialogForm } from "../../../ui/dialog-form.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { postToAuth } from "../auth-api.ts";
import { CodeField, PasswordField } from "../auth-form.tsx";

interface Props {
  hasPassword: boolean;
  onClose(): void;
}
interface Secrets {
  totpURI: string;
  backupCodes: string[];
}

const failure = "Error changing your second factor";

interface PasswordStepProps extends Props {
  path: string;
  submit: string;
  success?: string;
  onDone(secrets: Secrets): unknown;
}

function PasswordStep({ hasPassword, path, submit, success, onDone, onClose }: PasswordStepProps) {
  const [password, setPassword] = useState("");
  const run = () => postToAuth<Secrets>(`two-factor/${path}`, hasPassword ? { password } : {});
  return (
    <DialogForm action={useAction({ run, success, failure, onDone })} submit={submit} onClose={onClose}>
      {hasPassword && <PasswordField value={password} onChange={setPassword} />}
    </DialogForm>
  );
}

function BackupCodes({ codes }: { codes: string[] }) {
  const file = `Muster backup codes for ${location.host}. Each works once.\n\n${codes.join("\n")}\n`;
  return (
    <div className="rounded-md bg-wash p-4">
      <ul aria-label="Backup codes" className="grid grid-cols-2 gap-x-6 gap-y-1 font-mono">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button
        small
        icon={Download}
        className="mt-3"
        onClick={() => saveAs("muster-backup-codes.txt", new Response(file))}
      >
        Download Codes
      </Button>
    </div>
  );
}

export function SetUpDialog(props: Props) {
  const [secrets, setSecrets] = useState<Secrets>();
  const description = "Any authenticator app will do, such as Microsoft’s, Google’s or your password manager.";
  return (
    <Dialog title="Set Up a Second Factor" description={description} onClose={props.onClose}>
      {secrets ? (
        <FirstCodeStep secrets={secrets} onClose={props.onClose} />
      ) : (
        <PasswordStep {...props} path="enable" submit="Continue" onDone={setSecrets} />
      )}
    </Dialog>
  );
}

/** The backup codes come before the switch, so that it is never on for someone who has not seen them. */
function FirstCodeStep({ secrets: { totpURI, backupCodes }, onClose }: { secrets: Secrets; onClose(): void }) {
  const [code, setCode] = useState("");
  const turningOn = useAction({
    run: () => postToAuth("two-factor/verify-totp", { code }).then(refreshAccount),
    success: "Your second factor is on",
    failure,
    onDone: onClose,
  });
  const key = new URLSearchParams(totpURI.split("?")[1]).get("secret") ?? "";
  return (
    <DialogForm action={turningOn} submit="Turn On" onClose={onClose}>
      <div className="flex flex-wrap items-center gap-4">
        <QrCode url={totpURI} label="QR code for your authenticator app" className="size-40 rounded-md border" />
        <div className="min-w-0 flex-1 basis-48">
          <p className="font-medium">1. Scan this with the app</p>
          <p className="mt-1 text-muted">Or type its key:</p>
          <code className="mt-1 block text-xs leading-5 select-all">{key.replace(/.{4}(?=.)/g, "$& ")}</code>
        </div>
      </div>
      <div>
        <p className="font-medium">2. Keep these backup codes away from your phone</p>
        <p className="mt-1 mb-2 text-muted">Each lets you in once without it. They are not shown again.</p>
        <BackupCodes codes={backupCodes} />
      </div>
      <CodeField label="3. Type the code that the app shows" value={code} onChange={setCode} />
    </DialogForm>
  );
}

export function NewCodesDialog(props: Props) {
  const [secrets, setSecrets] = useState<Secrets>();
  const description = secrets ? "Each works once. They are not shown again." : "The ones that you have stop working.";
  return (
    <Dialog title="New Backup Codes" description={description} onClose={props.onClose}>
      {secrets ? (
        <>
          <BackupCodes codes={secrets.backupCodes} />
          <DialogActions cancelLabel="Done" onCancel={props.onClose}>
            {null}
          </DialogActions>
        </>
      ) : (
        <PasswordStep {...props} path="generate-backup-codes" submit="Make New Codes" onDone={setSecrets} />
      )}
    </Dialog>
  );
}

export function TurnOffDialog(props: Props) {
  const description = "Your password or your mailbox alone will then open every client’s records.";
  const onDone = () => refreshAccount().then(props.onClose);
  return (
    <Dialog title="Turn Off the Second Factor" description={description} onClose={props.onClose}>
      <PasswordStep {...props} path="disable" submit="Turn Off" success="Your second factor is off" onDone={onDone} />
    </Dialog>
  );
}
