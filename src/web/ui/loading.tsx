import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { retryFailedReads } from "../query-client.ts";
import { Button } from "./button.tsx";
import { EmptyState } from "./empty-state.tsx";

const SLOW_MS = 8_000;
const FAILED = "This could not be loaded";

export function Spinner() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div role="status" aria-label="Loading" className="grid place-items-center gap-4 px-6 py-20 text-center">
      <span className="size-6 animate-spin rounded-full border-2 border-accent border-t-transparent" />
      {isSlow && (
        <>
          <p>This is taking longer than usual. Muster is still trying.</p>
          <Button className="text-ink" onClick={() => window.location.reload()}>
            Reload
          </Button>
        </>
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** What waits for it, if not just a part: a page with its heading, or a screen that has no sidebar either. */
  fills?: "page" | "screen";
  children(data: Data): ReactNode;
}

/** Shows a query's data, and until there is some, a spinner or what went wrong. */
export function Loaded<Data>({ query, fills, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Spinner />;

  function retry(): void {
    void query.refetch();
    retryFailedReads();
  }
  const failure = (
    <div role="alert" data-failure>
      {fills && <title>{`${FAILED} · Muster`}</title>}
      <EmptyState icon={CircleAlert} title={FAILED} isPage={fills !== undefined} text={query.error.message}>
        <Button onClick={retry}>Try Again</Button>
      </EmptyState>
    </div>
  );
  return fills === "screen" ? <main className="grid min-h-dvh place-items-center">{failure}</main> : failure;
}
