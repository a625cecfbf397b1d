import { useState } from "react";
import type { Member } from "../../../model/team.ts";
import { listWords } from "../../../model/text.ts";
import { api, succeeded } from "../../api.ts";
import { refreshAccount, useAction } from "../../query-client.ts";
import { Tag } from "../../ui/badge.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { Row } from "../../ui/row.tsx";
import { Section } from "../../ui/section.tsx";
import { useAccount } from "../accounts/account.ts";

const KEYS_STOP =
  "API keys that were made without a second factor stop working, yours too. Their scripts need new ones.";

export function TwoFactorSection({ members }: { members: Member[] }) {
  const { user, workspace } = useAccount();
  const isRequired = workspace.requires_two_factor;
  const [isAsking, setAsking] = useState(false);
  const ruling = useAction({
    run: (required: boolean) => succeeded(api.workspace["two-factor"].$put({ json: { required } })),
    failure: "Error changing the rule",
    onDone: refreshAccount,
  });
  const lacking = listWords(members.filter((each) => !each.has_two_factor).map(({ name }) => name));
  const whoLacks = lacking && `${isRequired ? "Shut out until they set one up" : "Without one"}: ${lacking}.`;

  return (
    <Section
      title="Second Factor"
      description="A code from an authenticator app, so that a stolen password is not enough."
    >
      <ul className="card min-w-0 self-start">
        <Row
          title={
            <>
              For every member <Tag>{isRequired ? "Required" : "Optional"}</Tag>
            </>
          }
          detail={whoLacks || "Every member has one."}
        >
          {user.has_two_factor ? (
            <Button
              small
              disabled={ruling.isPending}
              onClick={() => (isRequired ? ruling.mutate(false) : setAsking(true))}
            >
              {isRequired ? "Make It Optional" : "Require It"}
            </Button>
          ) : (
            <ButtonLink small to="/dashboard/account">
              Set Up Yours First
            </ButtonLink>
          )}
        </Row>
      </ul>
      {isAsking && (
        <ConfirmDialog
          title="Require a second factor?"
          description={
            lacking
              ? `${lacking} will be shut out at once, even from a live exercise, until they set one up. ${KEYS_STOP}`
              : KEYS_STOP
          }
          action="Require It"
          variant="primary"
          onConfirm={() => ruling.mutate(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
