import { useState } from "react";
import { api, bodyOf } from "../../../api.ts";
import { refreshAccount, useAction } from "../../../query-client.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { DialogForm } from "../../../ui/dialog-form.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { postToAuth } from "../auth-api.ts";
import { CodeField, EmailField } from "../auth-form.tsx";

const BY_MAIL = "We mail a code to the new address. Until you type it, the old one stays.";
const AT_ONCE = "This server sends no mail, so the change is made at once.";
const failure = "Error changing your address";

export function EmailDialog({ hasMail, onClose }: { hasMail: boolean; onClose(): void }) {
  const [newEmail, setNewEmail] = useState("");
  const [otp, setOtp] = useState("");
  const mailing = useAction({ run: () => postToAuth("email-otp/request-email-change", { newEmail }), failure });
  const changing = useAction({
    async run() {
      if (hasMail) await postToAuth("email-otp/change-email", { newEmail, otp });
      else await bodyOf(api.account.email.$put({ json: { email: newEmail } }));
      await refreshAccount();
    },
    success: "Email changed",
    failure,
    onDone: onClose,
  });
  const [action, submit] = hasMail && !mailing.isSuccess ? [mailing, "Send Code"] : [changing, "Change Email"];

  return (
    <Dialog title="Change Email" description={hasMail ? BY_MAIL : AT_ONCE} onClose={onClose}>
      <DialogForm {...{ action, submit, onClose }}>
        <EmailField
          label="New email"
          autoComplete="email"
          value={newEmail}
          onChange={(email) => {
            setNewEmail(email);
            mailing.reset();
          }}
        />
        {mailing.isSuccess && (
          <>
            <Notice>A code is on its way, unless that address has an account already.</Notice>
            <CodeField autoFocus value={otp} onChange={setOtp} />
          </>
        )}
      </DialogForm>
    </Dialog>
  );
}
