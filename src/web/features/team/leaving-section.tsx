import { useState } from "react";
import { isNameOf, type Member } from "../../../model/team.ts";
import { plural } from "../../../model/text.ts";
import { api, succeeded } from "../../api.ts";
import { refreshAccount, useAction } from "../../query-client.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogForm } from "../../ui/dialog-form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Opener } from "../../ui/opener.tsx";
import { Row } from "../../ui/row.tsx";
import { Section } from "../../ui/section.tsx";
import { useAccount } from "../accounts/account.ts";
import { ValueField } from "../accounts/auth-form.tsx";
import { LeaveButton } from "./leave-button.tsx";

export function LeavingSection({ members, isOnlyOwner }: { members: Member[]; isOnlyOwner: boolean }) {
  const { workspace } = useAccount();
  return (
    <Section title="Leaving" description="Your account stays, and so do your other workspaces.">
      <ul className="card min-w-0 divide-y self-start">
        {members.length > 1 && (
          <Row
            title="Leave this workspace"
            detail={
              isOnlyOwner ? "You are its only owner. Make someone else an owner first." : "Your work stays in it."
            }
          >
            {!isOnlyOwner && <LeaveButton workspace={workspace} />}
          </Row>
        )}
        {workspace.role === "owner" && (
          <Row title="Delete this workspace" detail="With every client and file in it. This cannot be undone.">
            <Opener label="Delete Workspace">
              {(onClose) => <DeleteDialog others={members.length - 1} onClose={onClose} />}
            </Opener>
          </Row>
        )}
      </ul>
    </Section>
  );
}

function DeleteDialog({ others, onClose }: { others: number; onClose(): void }) {
  const { workspace, runs_site } = useAccount();
  const [name, setName] = useState("");
  const deleting = useAction({
    run: () => succeeded(api.workspace.$delete({ query: { name } })),
    success: "Workspace deleted",
    failure: "Error deleting the workspace",
    onDone: refreshAccount,
  });
  const alsoFor = others > 0 ? `, for you and ${plural(others, "other member")}` : "";
  return (
    <Dialog
      role="alertdialog"
      title={`Delete ${workspace.name}?`}
      description={`Every client, document, exercise and report goes${alsoFor}, and so does the audit log. This cannot be undone.`}
      onClose={onClose}
    >
      <DialogForm
        action={deleting}
        submit="Delete Workspace"
        variant="danger"
        disabled={!isNameOf(workspace, name)}
        onClose={onClose}
      >
        {runs_site && (
          <Notice warning>
            This is the firm’s workspace, so the public site’s settings and the Inbox go too. The server’s console then
            prints a link that gives the site a new owner.
          </Notice>
        )}
        <ValueField
          label="Type its name to confirm"
          hint={workspace.name}
          autoComplete="off"
          value={name}
          onChange={setName}
        />
      </DialogForm>
    </Dialog>
  );
}
