import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { DELIVERABLE_KINDS, type DeliverableKind, deliverableOf, STAGE_NAMES } from "../../../model/deliverable.ts";
import { keysOf } from "../../../model/keys.ts";
import { NO_CLIENT_TO_ISSUE_TO, type Pack } from "../../../model/pack.ts";
import { Button } from "../../ui/button.tsx";
import { DownloadButton } from "../../ui/download-button.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useReadOnly } from "../../ui/read-only.tsx";
import { exerciseQuery } from "../exercises/queries.ts";
import { DocumentRow } from "./document-row.tsx";
import { IssueDialog } from "./issue-dialog.tsx";
import { MarkingField } from "./marking-field.tsx";
import { draftFile, type Owned, packQuery } from "./queries.ts";

/** The documents of a client, an exercise or a run, or those of them that are among `kinds`. */
export function DocumentsPanel({ kinds = DELIVERABLE_KINDS, ...of }: Owned & { kinds?: DeliverableKind[] }) {
  const query = useQuery(packQuery(of));
  return (
    <Loaded query={query}>
      {(pack) => <Documents of={of} pack={{ ...pack, items: pack.items.filter(({ kind }) => kinds.includes(kind)) }} />}
    </Loaded>
  );
}

/** A client can have several exercises, and its documents are those of one. */
function ExerciseLink({ id }: { id: string }) {
  const { data } = useQuery(exerciseQuery(id));
  return (
    data && (
      <Link to={`/dashboard/exercises/${id}?tab=pack`} className="link min-w-0 flex-1 truncate text-right">
        {data.title}
      </Link>
    )
  );
}

function Documents({ of, pack }: { of: Owned; pack: Pack }) {
  const [issuing, setIssuing] = useState<DeliverableKind[]>();
  const isReadOnly = useReadOnly();
  const canIssue = pack.client_id !== null && !isReadOnly;
  const available = pack.items.filter(({ unavailable }) => !unavailable);
  const exercise = of.owner === "clients" && pack.exercise_id && <ExerciseLink id={pack.exercise_id} />;

  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        {pack.client_id ? (
          <MarkingField clientId={pack.client_id} />
        ) : (
          <p className="flex-1 basis-64 text-muted sm:mt-8">{NO_CLIENT_TO_ISSUE_TO}</p>
        )}
        <div className="ml-auto flex flex-wrap gap-2 max-sm:w-full sm:mt-6.5">
          <DownloadButton variant="primary" disabled={available.length === 0} request={() => draftFile(of, "pack.zip")}>
            Download Whole Pack
          </DownloadButton>
          {canIssue && available.length > 1 && (
            <Button onClick={() => setIssuing(available.map(({ kind }) => kind))}>Issue Several</Button>
          )}
        </div>
      </div>
      {keysOf(STAGE_NAMES).map((stage) => {
        const entries = pack.items.filter(({ kind }) => deliverableOf(kind).stage === stage);
        if (entries.length === 0) return null;
        return (
          <Panel key={stage} title={STAGE_NAMES[stage]} action={stage === "before" && exercise}>
            <ul className="divide-y">
              {entries.map((entry) => (
                <DocumentRow
                  key={entry.kind}
                  of={of}
                  entry={entry}
                  onIssue={canIssue ? () => setIssuing([entry.kind]) : undefined}
                />
              ))}
            </ul>
          </Panel>
        );
      })}
      {issuing && (
        <IssueDialog
          of={of}
          clientsMarking={pack.marking}
          entries={available.filter(({ kind }) => issuing.includes(kind))}
          onClose={() => setIssuing(undefined)}
        />
      )}
    </div>
  );
}
