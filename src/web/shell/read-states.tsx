import { notifyManager, useIsFetching } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { useNavigation } from "react-router";
import { failedReads, queryClient, retryFailedReads } from "../query-client.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

/** Under the top bar, while a page's code or a list's next rows are slow to come and the old ones still show. */
export function LoadingLine() {
  const isLeaving = useNavigation().state !== "idle";
  const firstReads = useIsFetching({ predicate: ({ state }) => state.data === undefined });
  if (!isLeaving && firstReads === 0) return null;
  return (
    <div className="absolute inset-x-0 -bottom-px h-0.5 bg-accent transition-opacity delay-500 starting:opacity-0" />
  );
}

const subscribe = (listener: () => void) => queryClient.getQueryCache().subscribe(notifyManager.batchCalls(listener));

/** For a failed read that has no place of its own on the page: a count, a field's options, or a refresh. */
export function FailedReads() {
  const failure = useSyncExternalStore(subscribe, () => failedReads()[0]?.state.error);
  if (!failure) return null;
  return (
    <Notice warning className="mb-5 [body:has([data-failure])_&]:hidden">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <p className="min-w-48 flex-1">Part of this page is missing or out of date. {failure.message}</p>
        <Button small className="-my-1.5" onClick={retryFailedReads}>
          Try Again
        </Button>
      </div>
    </Notice>
  );
}
