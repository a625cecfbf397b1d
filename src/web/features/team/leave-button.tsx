import { api, succeeded } from "../../api.ts";
import { refreshAccount, useAction } from "../../query-client.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogForm } from "../../ui/dialog-form.tsx";
import { Opener } from "../../ui/opener.tsx";

export function LeaveButton({ workspace }: { workspace: { name: string } }) {
  const leaving = useAction({
    run: () => succeeded(api.workspace.leave.$post()),
    failure: "Error leaving the workspace",
    onDone: refreshAccount,
  });
  return (
    <Opener label="Leave Workspace">
      {(onClose) => (
        <Dialog
          role="alertdialog"
          title={`Leave ${workspace.name}?`}
          description="Your access ends at once, as do your API keys for it and the links and invitations that you made. Your work stays. To come back you need a new invitation."
          onClose={onClose}
        >
          <DialogForm action={leaving} submit="Leave" variant="danger" onClose={onClose} />
        </Dialog>
      )}
    </Opener>
  );
}
