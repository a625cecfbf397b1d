import { queryOptions } from "@tanstack/react-query";
import { api, bodyOf } from "../../api.ts";

const POLL_MS = 400;

export const sampleQuery = queryOptions({
  queryKey: ["sample"],
  queryFn: () => bodyOf(api.sample.$get()),
  refetchInterval: ({ state }) => state.data?.status === "loading" && POLL_MS,
});

export const sampleContentsQuery = queryOptions({
  queryKey: ["sample-contents"],
  queryFn: () => bodyOf(api.sample.contents.$get()),
  // What is about to be deleted must be counted now.
  gcTime: 0,
});
