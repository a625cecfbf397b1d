import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { toast } from "sonner";
import type { ColumnMapping } from "../../../model/column-mapping.ts";
import type { ClientDocument } from "../../../model/document.ts";
import { LIMITS } from "../../../model/limits.ts";
import { plural } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { refreshRecords, useAction } from "../../query-client.ts";
import { useStored } from "../runs/stored.ts";

export type ProjectAnalysis = ReturnType<typeof useAnalysis>;

const POLL_MS = 400;
const BATCH_NOTICE_MS = 5_000;

const isProcessing = (document: ClientDocument) => document.analysis_status === "processing";

/** A project's documents, kept live while any is being analysed. `onAnalyzed` is called when a run has succeeded. */
export function useAnalysis(projectId: string, onAnalyzed: () => void) {
  const param = { id: projectId };
  const documents = useQuery({
    queryKey: ["documents", projectId],
    queryFn: () => bodyOf(api.projects[":id"].documents.$get({ param, query: { limit: LIMITS.listItems } })),
    refetchInterval: ({ state }) => state.data?.items.some(isProcessing) && POLL_MS,
    meta: { noun: "documents" },
  });
  const all = documents.data?.items ?? [];
  const [watched, setWatched] = useState<{ ids: string[]; isBatch: boolean }>();
  // A client who has said no should not have to be remembered at each visit.
  const [usesModel, setUsesModel] = useStored("localStorage", `language-model:${projectId}`, true);

  const start = useAction({
    async run({ document, mappings }: { document?: ClientDocument; mappings?: ColumnMapping[] }) {
      const query = { language_model: `${usesModel}` } as const;
      if (!document) await bodyOf(api.projects[":id"].analyze.$post({ param, query }));
      else if (mappings)
        await bodyOf(api.documents[":id"].tables.$put({ param: { id: document.id }, json: { mappings } }));
      else await bodyOf(api.documents[":id"].analyze.$post({ param: { id: document.id }, query }));
      // Only a list read after the start can tell whether the run has ended.
      await documents.refetch();
      const ids = (document ? [document] : all).map(({ id }) => id);
      setWatched((before) => ({
        ids: [...(before?.ids ?? []), ...ids],
        isBatch: !document || (before?.isBatch ?? false),
      }));
    },
    failure: "Analysis failed",
  });

  const report = useEffectEvent(() => {
    const ended = all.filter(({ id }) => watched?.ids.includes(id));
    const failed = ended.filter((document) => document.analysis_status === "failed");
    for (const { filename, analysis_error } of failed)
      toast.error(`Analysis failed: ${analysis_error}`, {
        description: watched?.isBatch ? `${filename}. If the file is not at fault, check the server’s log.` : filename,
      });
    if (ended.length > failed.length) {
      const success = watched?.isBatch ? "All documents analyzed successfully" : "Document analyzed successfully";
      toast.success(failed.length > 0 ? "Document analysis completed" : success);
      onAnalyzed();
    }
    setWatched(undefined);
  });
  const running = all.filter(isProcessing).length;
  useEffect(() => {
    if (watched && running === 0) report();
  }, [watched, running]);
  // Findings appear as each document ends, also when a colleague or an earlier visit started it.
  useEffect(() => (running > 0 ? () => void refreshRecords() : undefined), [running]);

  return {
    documents,
    running,
    isStarting: start.isPending,
    usesModel,
    setUsesModel,
    analyze: (document: ClientDocument, mappings?: ColumnMapping[]) => start.mutate({ document, mappings }),
    analyzeAll() {
      if (all.length === 0) return void toast.error("No documents available to analyze");
      toast.info(`Started analyzing ${plural(all.length, "document")}`, { duration: BATCH_NOTICE_MS });
      start.mutate({});
    },
  };
}
