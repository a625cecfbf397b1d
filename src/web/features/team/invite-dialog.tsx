import { zodResolver } from "@hookform/resolvers/zod";
import { useForm } from "react-hook-form";
import {
  type InvitationRequest,
  invitationRequest,
  type TeamInvitation,
  type TeamInvitations,
} from "../../../model/team.ts";
import { api, bodyOf } from "../../api.ts";
import { fieldsOf, showAt } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SecretLink } from "../../ui/secret-link.tsx";
import { RoleChoice } from "./role-choice.tsx";

export const REACHES = {
  anywhere: {
    how: "By a link that you pass on. With a mail server (SMTP_URL), Muster could mail it.",
    action: "Create Link",
    limit: undefined,
  },
  "this-network": {
    how: "By a link that opens on this network only. For anyone elsewhere, Muster needs an address (PUBLIC_URL).",
    action: "Create Link for This Network",
    limit: "The link opens only on the network that this server is on.",
  },
  "this-computer": {
    how: "Only someone who uses this computer can join. For anyone elsewhere, Muster needs an address (PUBLIC_URL).",
    action: "Create Link for This Computer",
    limit: "The link opens only on the computer that runs Muster. Your colleague has to open it there.",
  },
};

interface InviteDialogProps {
  ways: TeamInvitations;
  /** The invitation that this one takes the place of. */
  renewed?: TeamInvitation;
  onClose(): void;
}

export function InviteDialog({ ways: { can_mail, link_reach }, renewed, onClose }: InviteDialogProps) {
  const form = useForm({
    resolver: zodResolver(invitationRequest),
    defaultValues: { email: renewed?.email ?? "", role: renewed?.role ?? "consultant" },
  });
  const inviting = useAction({
    run: (json: InvitationRequest) => bodyOf(api.workspace.invitations.$post({ json })),
    failure: "Error inviting",
    // The list says when the mail server has taken it.
    onDone: ({ url }) => url || onClose(),
    onRefused: showAt(form),
  });
  const made = inviting.data;
  const submit = (send_mail: boolean) =>
    form.handleSubmit((values) => made || inviting.mutate({ ...values, send_mail }));
  const { action, limit } = REACHES[link_reach];
  const usual = renewed ? "The earlier link stops working." : "They will see every client in this workspace.";

  return (
    <Dialog
      title={renewed ? "Renew the Invitation" : "Invite a Colleague"}
      description={made?.url ? `No mail was sent. Pass this link to ${made.email} yourself.` : usual}
      onClose={onClose}
    >
      <form noValidate className="grid gap-4" onSubmit={submit(can_mail)}>
        {limit && <Notice>{limit}</Notice>}
        {made?.url ? (
          <SecretLink link={{ ...made, url: made.url }} onClose={onClose} />
        ) : (
          <>
            <TextField
              label="Email"
              type="email"
              autoComplete="off"
              readOnly={!!renewed}
              {...fieldsOf(form)("email")}
            />
            <RoleChoice value={form.watch("role")} onChange={(role) => form.setValue("role", role)} />
            <DialogActions onCancel={onClose}>
              {can_mail && (
                <Button disabled={inviting.isPending} onClick={submit(false)}>
                  {action}
                </Button>
              )}
              <Button type="submit" variant="primary" disabled={inviting.isPending}>
                {can_mail ? "Send Mail" : action}
              </Button>
            </DialogActions>
          </>
        )}
      </form>
    </Dialog>
  );
}
