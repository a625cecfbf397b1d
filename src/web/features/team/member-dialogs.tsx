import { useState } from "react";
import type { Member } from "../../../model/team.ts";
import { plural } from "../../../model/text.ts";
import { api, succeeded } from "../../api.ts";
import { refreshAccount, useAction } from "../../query-client.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogForm } from "../../ui/dialog-form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { RoleChoice } from "./role-choice.tsx";

const memberApi = api.workspace.members[":id"];

export function RoleDialog({ member, isMe, onClose }: { member: Member; isMe: boolean; onClose(): void }) {
  const [role, setRole] = useState(member.role);
  const changing = useAction({
    run: () => succeeded(memberApi.$patch({ param: { id: member.id }, json: { role } })),
    success: isMe ? undefined : "Role changed",
    failure: "Error changing the role",
    onDone() {
      onClose();
      return refreshAccount();
    },
  });
  return (
    <Dialog
      title={`Change ${member.name}’s Role`}
      description="It applies at once, to open pages too."
      onClose={onClose}
    >
      <DialogForm action={changing} submit="Change Role" disabled={role === member.role} onClose={onClose}>
        <RoleChoice value={role} onChange={setRole} />
        {member.role === "owner" && role !== "owner" && (
          <Notice warning>
            {isMe
              ? "Only another owner can undo this. Invitations that you made are withdrawn."
              : "Invitations that they made are withdrawn."}
          </Notice>
        )}
        {member.role !== "read-only" && role === "read-only" && member.open_links > 0 && (
          <Notice warning>
            Links that {isMe ? "you" : "they"} made stay open, and a questionnaire’s link can still change its answers.
            To end one, use Close Link on the client’s Questionnaire tab, or Revoke on the issued report.
          </Notice>
        )}
      </DialogForm>
    </Dialog>
  );
}

export function RemoveDialog({ member, onClose }: { member: Member; onClose(): void }) {
  const [keepsLinks, setKeepsLinks] = useState(false);
  const removing = useAction({
    run: () => succeeded(memberApi.$delete({ param: { id: member.id }, query: { keep_links: `${keepsLinks}` } })),
    success: `${member.name} has been removed`,
    failure: "Error removing the member",
    onDone: onClose,
  });
  const links = plural(member.open_links, "link");
  return (
    <Dialog
      role="alertdialog"
      title={`Remove ${member.name}?`}
      description="Their work stays, and so does whatever they have downloaded. These end at once:"
      onClose={onClose}
    >
      <DialogForm action={removing} submit="Remove" variant="danger" onClose={onClose}>
        <ul className="-mt-2 grid list-disc gap-1 pl-5">
          <li>Their access, including pages, live consoles and room screens that they have open</li>
          <li>Their API keys for this workspace</li>
          {member.role === "owner" && <li>Invitations that they made</li>}
          {member.open_links > 0 && !keepsLinks && <li>{links} that they made to reports or questionnaires</li>}
        </ul>
        <p className="text-muted">
          With the code of an open run they can still join it as a participant, until its room is locked.
        </p>
        {member.open_links > 0 && (
          <label className="flex cursor-pointer gap-2 rounded-md bg-wash px-3 py-2.5">
            <input
              type="checkbox"
              className="mt-0.5"
              checked={keepsLinks}
              onChange={({ target }) => setKeepsLinks(target.checked)}
            />
            Leave their {links} open for the client. They may have kept a copy.
          </label>
        )}
      </DialogForm>
    </Dialog>
  );
}
