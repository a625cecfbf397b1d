import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { EmptyState } from "./empty-state.tsx";

export function Spinner() {
  return (
    <div role="status" aria-label="Loading" className="grid place-items-center py-20">
      <span className="size-6 animate-spin rounded-full border-2 border-accent border-t-transparent" />
    </div>
  );
}

/** Shows a query's data, and until there is some, a spinner or what went wrong. */
export function Loaded<Data>({ query, children }: { query: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Spinner />;
  return (
    <EmptyState icon={CircleAlert} title="This could not be loaded" text={query.error.message}>
      <Button onClick={() => query.refetch()}>Try Again</Button>
    </EmptyState>
  );
}
