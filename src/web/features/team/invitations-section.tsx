import { useQuery } from "@tanstack/react-query";
import { ROLE_LABELS } from "../../../model/account.ts";
import { INVITATION_DAYS, type TeamInvitation, type TeamInvitations } from "../../../model/team.ts";
import { api, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Tag } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { formatDate } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Opener } from "../../ui/opener.tsx";
import { Row } from "../../ui/row.tsx";
import { Section } from "../../ui/section.tsx";
import { InviteDialog, REACHES } from "./invite-dialog.tsx";
import { teamInvitationsQuery } from "./queries.ts";

export function InvitationsSection() {
  return (
    <Section
      title="Invitations"
      description={`Each works once, for ${INVITATION_DAYS} days, and only for its address.`}
    >
      <Loaded query={useQuery(teamInvitationsQuery)}>
        {(ways) => (
          <ul aria-label="Invitations" className="card min-w-0 divide-y self-start">
            <Row
              title="Invite a colleague"
              detail={ways.can_mail ? "By mail or by link." : REACHES[ways.link_reach].how}
            >
              <Opener label="Invite" variant="primary">
                {(onClose) => <InviteDialog {...{ ways, onClose }} />}
              </Opener>
            </Row>
            {ways.items.map((invitation) => (
              <InvitationRow key={invitation.email} invitation={invitation} ways={ways} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function stateOf({ mail_status, expires_at, invited_by }: TeamInvitation): string {
  const day = formatDate(expires_at);
  if (mail_status === "failed") return "The mail could not be delivered. Renew it, or pass on a link.";
  if (new Date(expires_at) <= new Date()) return `Expired ${day}`;
  if (mail_status === "sending") return "Waiting for the mail server…";
  return `${mail_status ? "Mail sent" : "Link made"} by ${invited_by} · works until ${day}`;
}

function InvitationRow({ invitation, ways }: { invitation: TeamInvitation; ways: TeamInvitations }) {
  const revoking = useAction({
    run: () => succeeded(api.workspace.invitations[":id"].$delete({ param: { id: invitation.id } })),
    success: "The invitation no longer works",
    failure: "Error revoking the invitation",
  });
  return (
    <Row
      title={
        <>
          {invitation.email} <Tag>{ROLE_LABELS[invitation.role]}</Tag>
        </>
      }
      detail={<span className={invitation.mail_status === "failed" ? "text-critical" : ""}>{stateOf(invitation)}</span>}
    >
      <Opener label="Renew">{(onClose) => <InviteDialog renewed={invitation} {...{ ways, onClose }} />}</Opener>
      <Button small disabled={revoking.isPending} onClick={() => revoking.mutate()}>
        Revoke
      </Button>
    </Row>
  );
}
