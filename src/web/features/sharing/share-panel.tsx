import { useQuery } from "@tanstack/react-query";
import { Link2 } from "lucide-react";
import { useState } from "react";
import type { IssuedReport } from "../../../model/issued.ts";
import type { ShareLink } from "../../../model/sharing.ts";
import { bodyOf, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { formatDate, formatDateAndTime } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Panel } from "../../ui/panel.tsx";
import { IssuedDownloads } from "../issued/issued-parts.tsx";
import { issuedApi } from "../issued/queries.ts";
import { ShareDialog } from "./share-dialog.tsx";

export function SharePanel({ report }: { report: IssuedReport }) {
  const { id } = report;
  const query = useQuery({
    queryKey: ["share-links", id],
    queryFn: () => bodyOf(issuedApi.links.$get({ param: { id } })),
  });
  const [isMaking, setMaking] = useState(false);
  const create = query.data?.can_link && (
    <Button writes small variant="primary" icon={Link2} onClick={() => setMaking(true)}>
      Create Link
    </Button>
  );

  return (
    <Panel title="Share" action={create}>
      <Loaded query={query}>
        {({ items, can_link }) => (
          <div className="divide-y *:px-4 *:py-3 sm:*:px-5">
            {!can_link && (
              <div>
                <p className="text-muted">
                  Nobody else can open a link to this computer, so send the file itself. With an address for Muster
                  (PUBLIC_URL), you could send a link that expires, and revoke it.
                </p>
                <div className="mt-3 flex gap-1.5">
                  <IssuedDownloads report={report} />
                </div>
              </div>
            )}
            {can_link && items.length === 0 && (
              <p className="text-muted">A link opens this version and nothing else. Its reader needs no account.</p>
            )}
            {items.map((link) => (
              <LinkRow key={link.id} reportId={id} link={link} />
            ))}
          </div>
        )}
      </Loaded>
      {isMaking && <ShareDialog report={report} onClose={() => setMaking(false)} />}
    </Panel>
  );
}

function LinkRow({ reportId, link }: { reportId: string; link: ShareLink }) {
  const { recipient, created_at, expires_at, revoked_at, last_opened_at } = link;
  const revoking = useAction({
    run: () => succeeded(issuedApi.links[":link"].$delete({ param: { id: reportId, link: link.id } })),
    success: "The link no longer works",
    failure: "Error revoking the link",
  });
  const name = recipient || `Link of ${formatDate(created_at)}`;
  const works = !revoked_at && new Date(expires_at) > new Date();
  return (
    <div className="flex items-start justify-between gap-3">
      <div className="min-w-0">
        <p className="font-medium">{name}</p>
        <p className="text-muted">
          {revoked_at
            ? `Revoked ${formatDate(revoked_at)}`
            : `${works ? "Works until" : "Expired"} ${formatDate(expires_at)}`}
        </p>
        <p className="text-muted">
          {last_opened_at ? `Last opened ${formatDateAndTime(last_opened_at)}` : "Not opened"}
        </p>
      </div>
      {works && (
        <Button
          writes
          small
          aria-label={`Revoke ${name}`}
          disabled={revoking.isPending}
          onClick={() => revoking.mutate()}
        >
          Revoke
        </Button>
      )}
    </div>
  );
}
