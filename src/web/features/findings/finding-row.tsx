import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import type { Finding } from "../../../model/finding.ts";
import { sourceOf } from "../../../model/place.ts";
import { api, bodyOf } from "../../api.ts";
import { refreshRecords } from "../../query-client.ts";
import { RiskBadge, Tag } from "../../ui/badge.tsx";
import { IconButton } from "../../ui/button.tsx";

const HOSTS_SHOWN = 30;

/** The tick shows at once. If saving fails, the box falls back to what the server has. */
function useSelection({ id, selected }: Finding) {
  const [wanted, setWanted] = useState<boolean>();
  const saving = useMutation({
    scope: { id },
    mutationFn: (next: boolean) => bodyOf(api.findings[":id"].$patch({ param: { id }, json: { selected: next } })),
    onSuccess: refreshRecords,
    onError: (error) => void toast.error(`Error updating finding: ${error.message}`),
  });
  function select(next: boolean): void {
    setWanted(next);
    saving.mutate(next, { onSettled: () => setWanted(undefined) });
  }
  return [wanted ?? selected, select] as const;
}

export function FindingRow({ finding, startsOpen }: { finding: Finding; startsOpen: boolean }) {
  const [isOpen, setOpen] = useState(startsOpen);
  const [isSelected, select] = useSelection(finding);
  const mitigationLabel =
    finding.mitigation && finding.mitigation_origin === "suggested" ? "Suggested mitigation" : "Mitigation";

  return (
    <li
      className={clsx(
        "flex gap-3 px-4 py-3.5 first:rounded-t-lg last:rounded-b-lg sm:px-5",
        isSelected && "bg-accent-wash/45",
      )}
    >
      <input
        id={finding.id}
        type="checkbox"
        className="mt-0.5"
        checked={isSelected}
        onChange={({ target }) => select(target.checked)}
      />
      <div className="min-w-0 flex-1">
        <div className="flex items-start gap-2">
          <div className="flex min-w-0 flex-1 flex-col items-start gap-x-3 gap-y-1.5 sm:flex-row">
            <RiskBadge level={finding.risk_level} />
            <div className="min-w-0">
              <label htmlFor={finding.id} className="cursor-pointer font-semibold">
                {finding.title}
              </label>
              <p className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
                {[finding.reference?.replace(/^\d+$/, "No. $&"), sourceOf(finding.document_name, finding.evidence)]
                  .filter(Boolean)
                  .join(" · ")}
                {finding.origin === "reported" && finding.rating === null && <Tag>Unrated</Tag>}
                {finding.fixed && <Tag>Marked fixed</Tag>}
              </p>
            </div>
          </div>
          <IconButton
            icon={ChevronDown}
            label={`Details of ${finding.title}`}
            aria-expanded={isOpen}
            className="-mt-1.5 -mr-2 aria-expanded:rotate-180"
            onClick={() => setOpen(!isOpen)}
          />
        </div>
        <dl
          className={clsx(
            "mt-2.5 grid gap-x-8 gap-y-2.5 sm:pl-19 lg:grid-cols-2",
            isOpen ? "whitespace-pre-line" : "[&_dd]:line-clamp-2",
          )}
        >
          {finding.description && <Detail name="Description">{finding.description}</Detail>}
          <Detail name={mitigationLabel} className={finding.mitigation ? undefined : "text-muted"}>
            {finding.mitigation || "None given."}
          </Detail>
          {isOpen && <MoreDetails finding={finding} />}
        </dl>
      </div>
    </li>
  );
}

function MoreDetails({
  finding: { rating, hosts, existing_controls, residual_rating, evidence },
}: {
  finding: Finding;
}) {
  const moreHosts = hosts.length > HOSTS_SHOWN ? ` and ${hosts.length - HOSTS_SHOWN} more` : "";
  return (
    <>
      {rating && <Detail name="Rating in the document">{rating}</Detail>}
      {residual_rating && <Detail name="Residual rating">{residual_rating}</Detail>}
      {existing_controls && <Detail name="Existing controls">{existing_controls}</Detail>}
      {hosts.length > 0 && <Detail name="Affected">{hosts.slice(0, HOSTS_SHOWN).join(", ") + moreHosts}</Detail>}
      {evidence && (
        <Detail name="In the document’s words" className="font-serif text-base">
          “{evidence.quote}”
        </Detail>
      )}
    </>
  );
}

function Detail({ name, className, children }: { name: string; className?: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="eyebrow">{name}</dt>
      <dd className={clsx("mt-0.5 leading-relaxed", className)}>{children}</dd>
    </div>
  );
}
