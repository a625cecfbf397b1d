import { Merge } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { Finding } from "../../../model/finding.ts";
import { sourceOf } from "../../../model/place.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";

interface MergeChoiceProps {
  /** The first is kept unless another is chosen. */
  findings: Finding[];
  onDone?(): void;
  besideEach?(finding: Finding): ReactNode;
  children(mergeButton: ReactNode): ReactNode;
}

export function MergeChoice({ findings, onDone, besideEach, children }: MergeChoiceProps) {
  const name = useId();
  const [id, keep] = useState(findings[0]?.id ?? "");
  const finding_ids = findings.map((each) => each.id).filter((each) => each !== id);
  const merge = useAction({
    run: () => bodyOf(api.findings[":id"].merge.$post({ param: { id }, json: { finding_ids } })),
    success: "Findings merged",
    failure: "Error merging findings",
    onDone,
  });

  return (
    <div className="grid gap-2">
      <fieldset aria-label="The finding to keep" className="min-w-0 divide-y rounded-lg border">
        {findings.map((finding) => (
          <div
            key={finding.id}
            className="flex flex-wrap items-center justify-end gap-x-3 px-3 has-checked:bg-accent-wash/45"
          >
            <label className="flex min-w-0 flex-1 basis-56 cursor-pointer items-center gap-3 py-2.5">
              <input
                type="radio"
                name={name}
                className="size-4 shrink-0 accent-accent"
                checked={finding.id === id}
                onChange={() => keep(finding.id)}
              />
              <span className="min-w-0 flex-1">
                <span className="block font-medium">{finding.title}</span>
                <span className="block text-xs text-muted">{sourceOf(finding.document_name, finding.evidence)}</span>
              </span>
              <RiskBadge level={finding.risk_level} />
            </label>
            {besideEach?.(finding)}
          </div>
        ))}
      </fieldset>
      {children(
        <Button variant="primary" icon={Merge} disabled={merge.isPending} onClick={() => merge.mutate()}>
          Merge
        </Button>,
      )}
    </div>
  );
}
