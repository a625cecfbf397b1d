import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { EyeOff, Pencil, Undo2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { CONTROLS } from "../../../content/controls/catalogue.ts";
import type { Finding } from "../../../model/finding.ts";
import { isUnrated } from "../../../model/finding-counts.ts";
import { LIMITS } from "../../../model/limits.ts";
import { sourceOf } from "../../../model/place.ts";
import { api, succeeded } from "../../api.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { Detail } from "../../ui/detail.tsx";
import { numbered } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { Counting } from "./counting.tsx";
import { FindingDialog } from "./finding-dialog.tsx";
import { FindingTags, mitigationLabel } from "./finding-tags.tsx";
import { findingsQuery } from "./queries.ts";
import { useBulkChange, useDismissal, useSelection } from "./use-changes.ts";

const HOSTS_SHOWN = 30;

interface Sources {
  finding: Finding;
  /** Whose source is in view: its own, or that of a finding merged into it. */
  shownId?: string;
  onShow(merged: Finding | undefined): void;
}

export function FindingDetails({ onLeft, onDeleted, ...sources }: Sources & { onLeft(): void; onDeleted(): void }) {
  const { finding } = sources;
  const { id, description, mitigation, control, hosts, existing_controls, merged_into } = finding;
  const url = useUrlState();
  const ratings = [
    finding.rating && `The document rates it “${finding.rating}”.`,
    finding.residual_rating && `After controls: “${finding.residual_rating}”.`,
    isUnrated(finding) && "The document gives no rating.",
    finding.evidence?.question && "From the questionnaire.",
  ];
  const moreHosts = hosts.length > HOSTS_SHOWN ? ` and ${hosts.length - HOSTS_SHOWN} more` : "";

  return (
    <article aria-labelledby={`title-${id}`} className="min-w-0 overflow-y-auto p-4 sm:p-6">
      <div className="flex flex-wrap items-center gap-2 text-muted">
        <RiskBadge level={finding.risk_level} />
        {finding.reference}
        <span className="contents text-ink">
          <FindingTags finding={finding} />
        </span>
      </div>
      <h3 id={`title-${id}`} className="mt-2.5 font-serif text-2xl leading-tight font-semibold tracking-tight">
        {finding.title}
      </h3>
      <p className="mt-1.5 text-muted">{ratings.filter(Boolean).join(" ")}</p>
      <Writes>
        <Actions finding={finding} onLeft={onLeft} onDeleted={onDeleted} />
      </Writes>
      <Counting finding={finding} />
      {merged_into && (
        <Notice className="mt-4">
          This was merged into{" "}
          <button type="button" className="link" onClick={() => url.set({ finding: merged_into })}>
            another finding
          </button>
          .
        </Notice>
      )}
      <dl className="mt-5 grid gap-5 border-t pt-5">
        {description && <Prose name="Description" text={description} />}
        <Prose name={mitigationLabel(finding)} text={mitigation || "None given."} />
        {existing_controls && <Prose name="Existing controls" text={existing_controls} />}
        {hosts.length > 0 && <Detail name="Affected">{hosts.slice(0, HOSTS_SHOWN).join(", ") + moreHosts}</Detail>}
        <Detail name="Control">
          {control ? (
            <>
              <Link className="link" to={`/dashboard/controls?control=${control}`}>
                {CONTROLS[control].name}
              </Link>
              <p className="text-muted">{CONTROLS[control].explanation}</p>
            </>
          ) : (
            <span className="text-muted">
              None. Muster was unsure, or this is not a cyber risk. Edit the finding to choose one.
            </span>
          )}
        </Detail>
        {finding.evidence && finding.document_id && (
          <Detail name={finding.origin === "inferred" ? "The plan that was checked" : "In the document’s words"}>
            <q className="font-serif text-base">{finding.evidence.quote}</q>
          </Detail>
        )}
        {finding.merged_count > 0 && <MergedSources {...sources} />}
      </dl>
    </article>
  );
}

function Prose({ name, text }: { name: string; text: string }) {
  return (
    <Detail name={name} className="grid gap-2 whitespace-pre-line">
      {numbered(text.split("\n\n")).map(([key, paragraph]) => (
        <p key={key}>{paragraph}</p>
      ))}
    </Detail>
  );
}

function Actions({ finding, onLeft, onDeleted }: { finding: Finding; onLeft(): void; onDeleted(): void }) {
  const { id, state, client_id } = finding;
  const [isEditing, setEditing] = useState(false);
  const [isSelected, select] = useSelection(finding);
  const [dismissal, change] = [useDismissal(onLeft), useBulkChange()];
  const filter = { id, client_id };

  return (
    <div className="mt-4 flex flex-wrap items-center gap-2">
      {state === "open" && (
        <label className="flex h-8 cursor-pointer items-center gap-2 rounded-md border px-2.5 font-medium shadow-card has-checked:bg-accent-wash">
          <input type="checkbox" checked={isSelected} onChange={({ target }) => select(target.checked)} />
          Selected
        </label>
      )}
      <Button small icon={Pencil} onClick={() => setEditing(true)}>
        Edit
      </Button>
      {state === "open" ? (
        <Button small icon={EyeOff} onClick={() => dismissal.mutate({ filter, wereSelected: isSelected })}>
          Dismiss
        </Button>
      ) : (
        <Button small icon={Undo2} onClick={() => change.mutate({ filter, state: "open" })}>
          {state === "merged" ? "Separate" : "Restore"}
        </Button>
      )}
      {finding.origin === "manual" && (
        <DeleteButton
          name={finding.title}
          run={() => succeeded(api.findings[":id"].$delete({ param: { id } }))}
          success="Finding deleted"
          failure="Error deleting finding"
          onDeleted={onDeleted}
        />
      )}
      {isEditing && <FindingDialog finding={finding} onClose={() => setEditing(false)} />}
    </div>
  );
}

function MergedSources({ finding, shownId, onShow }: Sources) {
  const merged = useQuery(findingsQuery({ merged_into: finding.id, state: "merged", limit: LIMITS.listItems }));
  const change = useBulkChange();
  function separate({ id, client_id }: Finding): void {
    onShow(undefined);
    change.mutate({ filter: { id, client_id }, state: "open" });
  }

  return (
    <Detail name="Reported in">
      <ul className="mt-1 divide-y rounded-lg border">
        {[finding, ...(merged.data?.items ?? [])].map((each) => (
          <li
            key={each.id}
            className={clsx("flex items-center gap-2 pr-2", each.id === shownId && "bg-accent-wash/45")}
          >
            <button
              type="button"
              aria-pressed={each.id === shownId}
              className="min-w-0 flex-1 px-3 py-2 text-left -outline-offset-2"
              onClick={() => onShow(each)}
            >
              <span className="block font-medium">{sourceOf(each.document_name, each.evidence)}</span>
              <span className="block text-xs text-muted">{each.title}</span>
            </button>
            {each !== finding && (
              <Button writes small variant="quiet" onClick={() => separate(each)}>
                Separate
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Detail>
  );
}
