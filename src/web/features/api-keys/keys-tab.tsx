import { useQuery } from "@tanstack/react-query";
import { ROLE_LABELS } from "../../../model/account.ts";
import type { ApiKey } from "../../../model/api-key.ts";
import { api, bodyOf, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Tag } from "../../ui/badge.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { formatDate, formatDateAndTime } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Opener } from "../../ui/opener.tsx";
import { Unlocked } from "../../ui/read-only.tsx";
import { Row } from "../../ui/row.tsx";
import { Section } from "../../ui/section.tsx";
import { useAccount } from "../accounts/account.ts";
import { NewKeyDialog } from "./new-key-dialog.tsx";

const keysQuery = { queryKey: ["api-keys"], queryFn: () => bodyOf(api["api-keys"].$get()) };

export function KeysTab() {
  const whose =
    useAccount().workspace.role === "owner"
      ? "As an owner, you see and can revoke everyone’s."
      : "You see your own, and so do the owners.";
  return (
    <div className="pt-3">
      <Section
        title="API Keys"
        description={`A key lets a script work in this workspace, in its maker’s name. ${whose}`}
      >
        <Loaded query={useQuery(keysQuery)}>
          {({ items }) => (
            <ul aria-label="API keys" className="card min-w-0 divide-y self-start">
              <Row title="Connect a script" detail="Give each its own key, so that you can revoke one alone.">
                <Opener label="Create Key" variant="primary">
                  {(onClose) => (
                    <Unlocked>
                      <NewKeyDialog onClose={onClose} />
                    </Unlocked>
                  )}
                </Opener>
              </Row>
              {items.map((key) => (
                <KeyRow key={key.id} apiKey={key} />
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
    </div>
  );
}

function KeyRow({ apiKey }: { apiKey: ApiKey }) {
  const { id, name, start, role, created_by_name, created_at, expires_at, last_used_at } = apiKey;
  const revoking = useAction({
    run: () => succeeded(api["api-keys"][":id"].$delete({ param: { id } })),
    success: "The key no longer works",
    failure: "Error revoking the key",
  });
  const detail = (
    <>
      <p>
        <code>{start}…</code> · Made by {created_by_name} on {formatDate(created_at)}
      </p>
      <p>
        {last_used_at ? `Last used ${formatDateAndTime(last_used_at)}` : "Never used"} ·{" "}
        {expires_at ? `Expires ${formatDate(expires_at)}` : "No expiry"}
      </p>
      {apiKey.lacks_two_factor && (
        <p className="text-critical">Refused: it was made without the second factor that this workspace requires.</p>
      )}
    </>
  );
  return (
    <Row
      title={
        <>
          <span className="min-w-0 break-words">{name}</span> <Tag>{ROLE_LABELS[role]}</Tag>
        </>
      }
      detail={detail}
    >
      <Opener label="Revoke">
        {(onClose) => (
          <ConfirmDialog
            title="Revoke the Key"
            description={`Whatever uses “${name}” stops working at once. This cannot be undone.`}
            action="Revoke"
            onConfirm={() => revoking.mutate()}
            onClose={onClose}
          />
        )}
      </Opener>
    </Row>
  );
}
