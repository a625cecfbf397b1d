import { useState } from "react";
import { toast } from "sonner";
import { HANDLING_NOTES } from "../../../content/reports/standard-text.ts";
import { deliverableOf, MARKING_NAMES, type Marking, REPORT_FORMATS } from "../../../model/deliverable.ts";
import type { PackEntry } from "../../../model/pack.ts";
import { listWords, plural } from "../../../model/text.ts";
import { ApiError, api, bodyOf } from "../../api.ts";
import { refreshRecords, useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { CheckList } from "../../ui/check-list.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/field.tsx";
import { CheckResult } from "./check-result.tsx";
import { MARKING_OPTIONS } from "./marking-field.tsx";
import type { Owned } from "./queries.ts";
import { UploadFinal } from "./upload-final.tsx";

interface IssueDialogProps {
  of: Owned;
  entries: PackEntry[];
  onClose(): void;
}

const ORIGINS = { written: "As Written", uploaded: "My Edited File" };
type Origin = keyof typeof ORIGINS;

export function IssueDialog({ clientsMarking, ...props }: IssueDialogProps & { clientsMarking: Marking }) {
  // Sent only if it was chosen here, since the client's may have changed a moment ago.
  const [marking, setMarking] = useState<Marking>();
  const [origin, setOrigin] = useState<Origin>("written");
  const only = props.entries.length === 1 ? props.entries[0] : undefined;
  const ownMarking = only && deliverableOf(only.kind).marking;
  return (
    <Dialog
      size="wide"
      title={only ? `Issue: ${only.name}` : "Issue Documents"}
      description="An issued version is numbered, and never changes."
      onClose={props.onClose}
    >
      <div className="flex flex-col gap-4">
        {only && <Choice<Origin> label="What to issue" names={ORIGINS} value={origin} onChange={setOrigin} />}
        {ownMarking ? (
          <p className="text-muted">It is marked “{MARKING_NAMES[ownMarking]}”.</p>
        ) : (
          <SelectField
            label="Marking on This Issue"
            hint={HANDLING_NOTES[marking ?? clientsMarking]}
            options={MARKING_OPTIONS}
            value={marking ?? clientsMarking}
            onChange={({ target }) => setMarking(target.value as Marking)}
          />
        )}
        {only && origin === "uploaded" ? (
          <UploadFinal of={props.of} entry={only} marking={marking} onClose={props.onClose} />
        ) : (
          <IssueWritten {...props} marking={marking} />
        )}
      </div>
    </Dialog>
  );
}

const optionOf = ({ kind, name, issued }: PackEntry) => ({
  value: kind,
  label: issued ? `${name}, ${issued.origin === "uploaded" ? "uploaded" : "issued"} as v${issued.version}` : name,
});

function IssueWritten({ of: { owner, id }, entries, marking, onClose }: IssueDialogProps & { marking?: Marking }) {
  // An edited final is not replaced by a fresh draft unless somebody asks for that.
  const [kinds, setKinds] = useState(() =>
    entries.filter(({ issued }) => entries.length === 1 || issued?.origin !== "uploaded").map(({ kind }) => kind),
  );
  const chosen = entries.filter(({ kind }) => kinds.includes(kind));
  const lacks = [...new Map(chosen.flatMap(({ missing }) => missing).map((lack) => [lack.message, lack])).values()];
  const issuing = useAction({
    async run() {
      const json = { kinds: chosen.map(({ kind }) => kind), marking, accept_missing: lacks.length > 0 };
      return bodyOf(api[owner][":id"]["issued-reports"].$post({ param: { id }, json })).catch(async (error) => {
        if (!(error instanceof ApiError && error.code === "incomplete")) throw error;
        await refreshRecords();
        throw new Error("The records have just changed. Please look at the check again.");
      });
    },
    failure: "Nothing was issued",
    onDone({ items: [first], total }) {
      toast.success(total === 1 ? `Version ${first?.version} issued` : `${plural(total, "document")} issued`);
      onClose();
    },
  });
  const formats = [...new Set(chosen.flatMap((entry) => entry.formats))].map((format) => REPORT_FORMATS[format].name);

  return (
    <>
      {entries.length > 1 && (
        <CheckList
          legend="Documents"
          className="sm:grid-cols-2"
          options={entries.map(optionOf)}
          value={kinds}
          onChange={setKinds}
        />
      )}
      {chosen.length > 0 && (
        <>
          <CheckResult lacks={lacks} onLeave={onClose} />
          <p className="text-muted">
            Stored as {listWords(formats)}, from the records as they are now. Nothing is sent to anyone.
          </p>
        </>
      )}
      <DialogActions onCancel={onClose}>
        <Button variant="primary" disabled={issuing.isPending || chosen.length === 0} onClick={() => issuing.mutate()}>
          {issuing.isPending ? "Issuing…" : lacks.length > 0 ? "Issue Anyway" : "Issue"}
        </Button>
      </DialogActions>
    </>
  );
}
