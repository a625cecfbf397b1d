import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Sample, SampleRecords } from "../../../model/sample.ts";
import { api, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { listCounts } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { sampleContentsQuery } from "./queries.ts";

const inWords = (records: SampleRecords) =>
  listCounts({
    project: records.projects,
    document: records.documents,
    finding: records.findings,
    exercise: records.exercises,
    run: records.runs,
    action: records.actions,
    "saved report": records.reports,
    "issued report": records.issued_reports,
  });

export function RemoveSampleButton({ sample }: { sample: Sample }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button writes small onClick={() => setAsking(true)}>
        Remove the Sample
      </Button>
      {isAsking && <RemovalDialog sample={sample} onClose={() => setAsking(false)} />}
    </>
  );
}

function RemovalDialog({ sample, onClose }: { sample: Sample; onClose(): void }) {
  const contents = useQuery(sampleContentsQuery);
  const removal = useAction({
    run: () => succeeded(api.sample.$delete()),
    success: "Sample removed",
    failure: "Error removing the sample",
    onDone: onClose,
  });
  return (
    <Dialog
      role="alertdialog"
      title="Remove the Sample?"
      description="Your own clients stay as they are, and you can load a fresh sample from Settings."
      onClose={onClose}
    >
      <Loaded query={contents}>
        {({ all, changed }) => (
          <div className="mb-5 grid gap-3">
            <div className="rounded-md bg-wash px-3 py-2.5">
              <p>This deletes:</p>
              <ul className="my-1.5 list-disc pl-5 font-medium">
                {sample.clients.map(({ id, name }) => (
                  <li key={id}>{name}</li>
                ))}
              </ul>
              {inWords(all) && <p>With them go {inWords(all)}.</p>}
            </div>
            {inWords(changed) && (
              <Notice warning>That includes what was added or changed after loading: {inWords(changed)}.</Notice>
            )}
          </div>
        )}
      </Loaded>
      <DialogActions onCancel={onClose}>
        <Button variant="danger" disabled={!contents.data || removal.isPending} onClick={() => removal.mutate()}>
          Remove
        </Button>
      </DialogActions>
    </Dialog>
  );
}
