import clsx from "clsx";
import { memo } from "react";
import { CONTROLS } from "../../../content/controls/catalogue.ts";
import type { Finding } from "../../../model/finding.ts";
import { sourceOf } from "../../../model/place.ts";
import { joinedByDots } from "../../../model/text.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { Detail } from "../../ui/detail.tsx";
import { Input } from "../../ui/read-only.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { FindingTags, mitigationLabel } from "./finding-tags.tsx";
import { useSelection } from "./use-changes.ts";

/** More than two lines can hold. The rest would only slow a long list down. */
const SHOWN_LENGTH = 320;

export const FindingRow = memo(function FindingRow({ finding }: { finding: Finding }) {
  const url = useUrlState();
  const [isSelected, select] = useSelection(finding);
  const { title, description, mitigation, reference, control } = finding;
  const facts = [
    reference?.replace(/^\d+$/, "No. $&"),
    sourceOf(finding.document_name, finding.evidence),
    control ? `Control: ${CONTROLS[control].name}` : finding.risk_level !== "info" && "No control",
  ];

  return (
    <li
      className={clsx(
        "relative flex gap-3 px-4 py-3.5 last:rounded-b-lg sm:px-5",
        isSelected ? "bg-accent-wash/45" : "hover:bg-paper",
      )}
    >
      <label className="z-1 -m-3 h-fit cursor-pointer p-3 pt-3.5 has-disabled:invisible">
        <Input
          type="checkbox"
          className="block"
          aria-label={title}
          checked={isSelected}
          disabled={finding.state !== "open"}
          onChange={({ target }) => select(target.checked)}
        />
      </label>
      <div className="min-w-0 flex-1">
        <div className="flex flex-col items-start gap-x-3 gap-y-1.5 sm:flex-row">
          <RiskBadge level={finding.risk_level} />
          <div className="min-w-0">
            <button
              type="button"
              className="text-left font-semibold after:absolute after:inset-0"
              onClick={() => url.set({ finding: finding.id })}
            >
              {title}
            </button>
            <p className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
              {joinedByDots(...facts)}
              <FindingTags finding={finding} />
            </p>
          </div>
        </div>
        <dl className="mt-2.5 grid gap-x-8 gap-y-2.5 sm:pl-19 lg:grid-cols-2 [&_dd]:line-clamp-2 [&>:only-child]:col-span-full">
          {description && description !== title && (
            <Detail name="Description">{description.slice(0, SHOWN_LENGTH)}</Detail>
          )}
          <Detail name={mitigationLabel(finding)} className={mitigation ? undefined : "text-muted"}>
            {mitigation.slice(0, SHOWN_LENGTH) || "None given."}
          </Detail>
        </dl>
      </div>
    </li>
  );
});
