import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { SearchKind, SearchQuery } from "../../../model/search.ts";
import { api, bodyOf } from "../../api.ts";

/** Each text has an entry of its own, so a slow answer can never replace a later one. */
export const searchResultsQuery = (query: Partial<SearchQuery> & { q: string }) =>
  queryOptions({
    queryKey: ["search", query],
    queryFn: ({ signal }) => bodyOf(api.search.$get({ query }, { init: { signal } })),
    enabled: query.q !== "",
    placeholderData: query.q ? keepPreviousData : undefined,
    // What was found a minute ago may have been deleted since.
    gcTime: 0,
  });

export const searchPath = (q: string, kind?: SearchKind) =>
  `/dashboard/search?${new URLSearchParams({ q, ...(kind && { kind }) })}`;
