import { useIsMutating, useQuery } from "@tanstack/react-query";
import { EyeOff, Merge, Presentation, X } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { LIMITS } from "../../../model/limits.ts";
import { Button } from "../../ui/button.tsx";
import { useStartFromFindings } from "../exercises/use-start-from-findings.ts";
import { ExportMenu } from "./export-menu.tsx";
import { MergeDialog } from "./merge-dialog.tsx";
import { findingsQuery, type Owner } from "./queries.ts";
import { useBulkChange, useDismissal } from "./use-changes.ts";

export function SelectionBar({ owner, name }: { owner: Owner; name: string }) {
  const filter = { ...owner, state: "open", selected: "true" } as const;
  const count = useQuery(findingsQuery({ ...filter, limit: 1 })).data?.total ?? 0;
  const isSaving = useIsMutating() > 0;
  const [isMerging, setMerging] = useState(false);
  const start = useStartFromFindings(owner);
  const [dismissal, change] = [useDismissal(), useBulkChange()];
  if (count === 0) return null;

  const look = { small: true, variant: "onInk", disabled: isSaving } as const;
  function createExercise(): void {
    if (count <= LIMITS.exerciseFindings) start();
    else toast.error(`An exercise can hold at most ${LIMITS.exerciseFindings} findings. Please select fewer.`);
  }
  return (
    <div className="sticky bottom-4 z-10 order-last mx-auto mt-4 flex w-fit flex-wrap items-center justify-center gap-x-1 gap-y-1.5 rounded-lg bg-ink p-2 text-white shadow-raised">
      <span role="status" className="px-2 tabular-nums">
        {count.toLocaleString()} selected
      </span>
      <Button {...look} icon={X} onClick={() => change.mutate({ filter, selected: false })}>
        Clear
      </Button>
      <Button {...look} icon={EyeOff} onClick={() => dismissal.mutate({ filter, wereSelected: true })}>
        Dismiss
      </Button>
      {count > 1 && count <= LIMITS.mergedAtOnce && (
        <Button {...look} icon={Merge} onClick={() => setMerging(true)}>
          Merge
        </Button>
      )}
      <ExportMenu name={name} filter={filter} label="Export Selected" variant="onInk" />
      <Button variant="primary" icon={Presentation} className="sm:ml-2" disabled={isSaving} onClick={createExercise}>
        Create Exercise From Findings
      </Button>
      {isMerging && <MergeDialog filter={filter} onClose={() => setMerging(false)} />}
    </div>
  );
}
