import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { refreshRecords } from "../../query-client.ts";
import { sampleQuery } from "./queries.ts";

/** The screen's records are read again when a load ends, whichever tab began it. */
export function useSample() {
  const query = useQuery(sampleQuery);
  const isLoading = query.data?.status === "loading";
  useEffect(() => (isLoading ? () => void refreshRecords() : undefined), [isLoading]);
  return query;
}
