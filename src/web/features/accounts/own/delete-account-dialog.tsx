import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { listWords } from "../../../../model/text.ts";
import { api, bodyOf, succeeded } from "../../../api.ts";
import { useAction } from "../../../query-client.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { DialogForm } from "../../../ui/dialog-form.tsx";
import { Loaded } from "../../../ui/loading.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { ValueField } from "../auth-form.tsx";
import { leaveSignedOut } from "../session.ts";

export function DeleteAccountDialog({ email, onClose }: { email: string; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const query = useQuery({ queryKey: ["account-deletion"], queryFn: () => bodyOf(api.account.deletion.$get()) });
  const deleting = useAction({
    run: () => succeeded(api.account.$delete()).then(leaveSignedOut),
    failure: "Error deleting your account",
  });
  const description =
    "Your sessions and API keys end, as do the links that you made to reports and questionnaires. In a workspace that others are in, your work stays.";

  return (
    <Dialog role="alertdialog" title="Delete Your Account" description={description} onClose={onClose}>
      <Loaded query={query}>
        {({ deleted, left_without_owner: ownerless }) => (
          <DialogForm
            action={deleting}
            submit="Delete Account"
            variant="danger"
            disabled={ownerless.length > 0 || typed.trim().toLowerCase() !== email}
            onClose={onClose}
          >
            {ownerless.length > 0 && (
              <Notice warning>First make someone else an owner of {listWords(ownerless)}, under Settings.</Notice>
            )}
            {deleted.length > 0 && (
              <Notice warning>
                This also deletes {listWords(deleted)}, with every client, document, exercise and report in it.
              </Notice>
            )}
            <ValueField
              label="Type your email to confirm"
              hint={email}
              autoComplete="off"
              value={typed}
              onChange={setTyped}
            />
          </DialogForm>
        )}
      </Loaded>
    </Dialog>
  );
}
