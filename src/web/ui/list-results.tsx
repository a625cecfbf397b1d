import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { NoMatches } from "./empty-state.tsx";
import { Pagination, type useListState } from "./list-controls.tsx";
import { Loaded } from "./loading.tsx";

interface ListResultsProps<Item> {
  query: UseQueryResult<{ items: Item[]; total: number }>;
  list: ReturnType<typeof useListState<string>>;
  /** Completes "No … match". */
  noun: string;
  /** For a list that is empty with no filter set. */
  empty: ReactNode;
  children(items: Item[]): ReactNode;
}

/** One page of a list in a card, or why there is none. */
export function ListResults<Item>({ query, list, noun, empty, children }: ListResultsProps<Item>) {
  const nothing = list.isFiltered ? <NoMatches noun={noun} onClear={list.clearFilters} /> : empty;
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <>
          <div className="card">{total === 0 ? nothing : children(items)}</div>
          <Pagination total={total} offset={list.query.offset} />
        </>
      )}
    </Loaded>
  );
}
