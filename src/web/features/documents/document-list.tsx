import clsx from "clsx";
import { FileUp, ScanSearch } from "lucide-react";
import { plural } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { DocumentRow } from "./document-row.tsx";
import { ModelNotice } from "./model-notice.tsx";
import type { ProjectAnalysis } from "./use-analysis.ts";
import { useFileDrop } from "./use-file-drop.ts";

export function DocumentList({ analysis, onUpload }: { analysis: ProjectAnalysis; onUpload(files: File[]): void }) {
  const { isOver, dropProps } = useFileDrop(onUpload);
  return (
    <Loaded query={analysis.documents}>
      {({ items }) => (
        <div {...dropProps}>
          <Writes>
            <ModelNotice isUsed={analysis.usesModel} onChange={analysis.setUsesModel} />
          </Writes>
          <div className="mb-3 flex items-center justify-between gap-4">
            <p role="status" className="text-muted">
              {analysis.running > 0
                ? `Analyzing ${plural(analysis.running, "document")}…`
                : "Analysis finds the weaknesses that each document reports."}
            </p>
            <Button writes icon={ScanSearch} disabled={analysis.isStarting} onClick={analysis.analyzeAll}>
              Analyze All
            </Button>
          </div>
          <div className={clsx("card", isOver && "outline-2 outline-accent outline-dashed")}>
            {items.length === 0 ? (
              <EmptyState
                icon={FileUp}
                title="No documents yet"
                advice="Drop the client’s penetration test, risk register or scanner export here."
              >
                <Button writes onClick={() => onUpload([])}>
                  Choose Files
                </Button>
              </EmptyState>
            ) : (
              <ul aria-label="Documents" className="divide-y">
                {items.map((document) => (
                  <DocumentRow
                    key={document.id}
                    document={document}
                    onAnalyze={(mappings) => analysis.analyze(document, mappings)}
                  />
                ))}
              </ul>
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}
