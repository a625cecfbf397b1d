import { PenLine } from "lucide-react";
import { Link } from "react-router";
import type { Finding } from "../../../model/finding.ts";
import { sourceOf } from "../../../model/place.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { SourceView } from "./source-view.tsx";

/** What stands behind a finding: its place in a document, an answer, or a line of an imported report. */
export function FindingSource({ finding: { client_id, document_id, report_id, evidence } }: { finding: Finding }) {
  if (!evidence)
    return <EmptyState icon={PenLine} title="Added by hand" text="No document stands behind this finding." />;
  if (document_id) return <SourceView documentId={document_id} evidence={evidence} />;
  return (
    <figure className="card m-4 h-fit p-5 sm:m-6">
      <figcaption className="eyebrow">{sourceOf(null, evidence)}</figcaption>
      <blockquote className="mt-2 mb-4 font-serif text-lg whitespace-pre-line">{evidence.quote}</blockquote>
      <Link
        className="link"
        to={
          report_id
            ? `/dashboard/reports/${report_id}`
            : `/ttx/clients/${client_id}?tab=questionnaire#${evidence.question}`
        }
      >
        {report_id ? "Open the report" : "Open the answer"}
      </Link>
    </figure>
  );
}
