import { ROLE_LABELS } from "../../../model/account.ts";
import type { Member } from "../../../model/team.ts";
import { Tag } from "../../ui/badge.tsx";
import { formatDate } from "../../ui/format.ts";
import { Opener } from "../../ui/opener.tsx";
import { Row } from "../../ui/row.tsx";
import { Section } from "../../ui/section.tsx";
import { useAccount } from "../accounts/account.ts";
import { RemoveDialog, RoleDialog } from "./member-dialogs.tsx";

export function MembersSection({ members, isOnlyOwner }: { members: Member[]; isOnlyOwner: boolean }) {
  const { user, workspace } = useAccount();
  const isOwner = workspace.role === "owner";
  return (
    <Section
      title="Members"
      description={`Each of them sees every client.${isOwner ? "" : " Only an owner can change the team."}`}
    >
      <ul aria-label="Members" className="card min-w-0 divide-y self-start">
        {members.map((member) => {
          const isMe = member.id === user.id;
          return (
            <Row
              key={member.id}
              title={
                <>
                  {member.name}
                  {isMe && " (you)"} <Tag>{ROLE_LABELS[member.role]}</Tag>
                </>
              }
              detail={`${member.email} · joined ${formatDate(member.joined_at)}`}
            >
              {isOwner && !(isMe && isOnlyOwner) && (
                <Opener label="Change Role">{(onClose) => <RoleDialog {...{ member, isMe, onClose }} />}</Opener>
              )}
              {isOwner && !isMe && (
                <Opener label="Remove">{(onClose) => <RemoveDialog {...{ member, onClose }} />}</Opener>
              )}
            </Row>
          );
        })}
      </ul>
    </Section>
  );
}
