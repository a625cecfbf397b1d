import clsx from "clsx";
import { Download, Eye, FileImage, FileSpreadsheet, FileText } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import type { ColumnMapping } from "../../../model/column-mapping.ts";
import type { AnalysisSummary, ClientDocument } from "../../../model/document.ts";
import { isImage } from "../../../model/file-formats.ts";
import { isPlan } from "../../../model/plan-element.ts";
import { describeProgress } from "../../../model/progress.ts";
import { plural, shorten } from "../../../model/text.ts";
import { api, succeeded } from "../../api.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { formatBytes, formatDate, listCounts } from "../../ui/format.ts";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { ColumnsDialog } from "./columns-dialog.tsx";
import { downloadFile } from "./transfer.ts";

const PREVIEW_LENGTH = 300;

const bringIntoView = (row: HTMLElement | null) => row?.scrollIntoView({ block: "center" });

interface RowProps {
  document: ClientDocument;
  /** With mappings, those replace the ones that it has. */
  onAnalyze(mappings?: ColumnMapping[]): void;
}

export function DocumentRow({ document, onAnalyze }: RowProps) {
  const {
    id,
    filename,
    file_type,
    analysis_status: status,
    analysis_progress: progress,
    security_findings: summary,
  } = document;
  const isLinkedTo = useUrlState().text("file") === id;
  const [isPreviewed, setPreviewed] = useState(false);
  const [isMapping, setMapping] = useState(false);
  const Icon = isImage(file_type) ? FileImage : /csv|sheet|excel/.test(file_type) ? FileSpreadsheet : FileText;
  const togglePreview = () =>
    summary ? setPreviewed(!isPreviewed) : toast.info("No analysis available for this document");

  return (
    <li
      ref={isLinkedTo ? bringIntoView : undefined}
      aria-current={isLinkedTo || undefined}
      className={clsx("px-4 py-3 sm:px-5", isLinkedTo && "bg-accent-wash/50 shadow-[inset_3px_0_var(--color-accent)]")}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-2 sm:gap-x-4">
        <div className="flex min-w-0 flex-1 basis-72 gap-3">
          <Icon className="mt-0.5 size-5 shrink-0 text-muted" />
          <div className="min-w-0">
            <p className="font-medium">{filename}</p>
            <p className="text-muted">
              {formatBytes(document.file_size)} · {formatDate(document.upload_date)}
              {status === "completed" && <Outcome document={document} onMap={() => setMapping(true)} />}
            </p>
            {progress && (
              <div className="mt-1.5">
                <ProgressBar label={describeProgress(progress)} {...progress} />
              </div>
            )}
            {status === "failed" && <p className="mt-1 text-critical">{document.analysis_error}</p>}
            {status === "completed" &&
              document.analysis_warnings.map((warning) => (
                <p key={warning} className="mt-1 text-medium">
                  {warning}
                </p>
              ))}
          </div>
        </div>
        <StatusBadge status={status} />
        <div className="ml-auto flex items-center gap-0.5">
          <Button
            writes
            small
            className="sm:mr-1.5 sm:w-24"
            disabled={status === "processing"}
            onClick={() => onAnalyze()}
          >
            {status === "completed" ? "Reanalyze" : "Analyze"}
          </Button>
          <IconButton
            icon={Eye}
            label={`View analysis of ${filename}`}
            aria-expanded={isPreviewed}
            onClick={togglePreview}
          />
          <IconButton icon={Download} label={`Download ${filename}`} onClick={() => downloadFile(document)} />
          <DeleteButton
            name={filename}
            alongWith={listCounts({ finding: document.finding_count })}
            run={() => succeeded(api.documents[":id"].$delete({ param: { id } }))}
            success={`${filename} deleted successfully`}
            failure="Database deletion failed"
          />
        </div>
      </div>
      {isPreviewed && summary && <AnalysisPreview summary={summary} />}
      {isMapping && <ColumnsDialog document={document} onApply={onAnalyze} onClose={() => setMapping(false)} />}
    </li>
  );
}

function Outcome({
  document: { id, kind, finding_count, table_count },
  onMap,
}: {
  document: ClientDocument;
  onMap(): void;
}) {
  return (
    <>
      {" · "}
      {finding_count > 0 ? (
        <Link className="link" to={`?tab=findings&document=${id}`}>
          {plural(finding_count, "finding")}
        </Link>
      ) : (
        "no findings"
      )}
      {isPlan(kind) && " · "}
      {isPlan(kind) && (
        <Link className="link" to="?tab=plan">
          checked as a {kind?.replace("-", " ")}
        </Link>
      )}
      {table_count > 0 && (
        <Writes>
          {" · "}{" "}
          <button type="button" className="link" onClick={onMap}>
            Set columns
          </button>
        </Writes>
      )}
    </>
  );
}

function AnalysisPreview({
  summary: {
    title,
    summary,
    sections: [first],
  },
}: {
  summary: AnalysisSummary;
}) {
  return (
    <div className="mt-3 rounded-md bg-paper p-4 sm:ml-8">
      <p className="font-serif text-base font-semibold">{title}</p>
      <p className="text-muted">{shorten(summary, PREVIEW_LENGTH)}</p>
      {first && (
        <>
          <p className="eyebrow mt-3 mb-1">{first.title}</p>
          <p className="leading-relaxed whitespace-pre-line">{shorten(first.content, PREVIEW_LENGTH)}</p>
        </>
      )}
    </div>
  );
}
