import type { Finding } from "../../../model/finding.ts";
import { reasonToLeaveOut } from "../../../model/finding-counts.ts";
import { api, bodyOf } from "../../api.ts";
import { Input } from "../../ui/read-only.tsx";
import { useTick } from "./use-changes.ts";

/** Says why a finding counts for nothing, and lets the consultant overrule that. */
export function Counting({ finding }: { finding: Finding }) {
  const { id, state } = finding;
  const [isCounted, setCounted] = useTick(id, finding.always_counts, (always_counts) =>
    bodyOf(api.findings[":id"].$patch({ param: { id }, json: { always_counts } })),
  );
  const reason = reasonToLeaveOut(finding);
  if (state !== "open" || !reason) return null;
  return (
    <div className="mt-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-md bg-wash px-3 py-2.5">
      <p>
        {isCounted ? "It counts, although" : "It counts for nothing in estimates and plans, because"} {reason}.
      </p>
      <label className="flex cursor-pointer items-center gap-2 font-medium">
        <Input type="checkbox" checked={isCounted} onChange={({ target }) => setCounted(target.checked)} />
        Count it anyway
      </label>
    </div>
  );
}
