import { useState } from "react";
import type { Credentials } from "../../../../model/sign-in.ts";
import { api, bodyOf } from "../../../api.ts";
import { useAction } from "../../../query-client.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { DialogForm } from "../../../ui/dialog-form.tsx";
import { postToAuth } from "../auth-api.ts";
import { PasswordField } from "../auth-form.tsx";
import { NewPasswordField } from "../new-password-field.tsx";

const CHANGE = {
  title: "Change Password",
  description: "You stay signed in here, and are signed out everywhere else.",
};
const SET = { title: "Set a Password", description: "It lets you in when your sign-in provider cannot be reached." };

export function PasswordDialog({ own: { has_password, email }, onClose }: { own: Credentials; onClose(): void }) {
  const [currentPassword, setCurrentPassword] = useState("");
  const [newPassword, setNewPassword] = useState("");
  const saving = useAction({
    run: () =>
      has_password
        ? postToAuth("change-password", { currentPassword, newPassword })
        : bodyOf(api.account.password.$put({ json: { password: newPassword } })),
    success: "Password saved",
    failure: "Error saving your password",
    onDone: onClose,
  });
  return (
    <Dialog {...(has_password ? CHANGE : SET)} onClose={onClose}>
      <DialogForm action={saving} submit="Save" onClose={onClose}>
        {has_password && (
          <PasswordField label="Current password" value={currentPassword} onChange={setCurrentPassword} />
        )}
        <NewPasswordField label="New password" email={email} value={newPassword} onChange={setNewPassword} />
      </DialogForm>
    </Dialog>
  );
}
