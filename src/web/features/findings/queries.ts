import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { FindingQuery } from "../../../model/finding.ts";
import { api, bodyOf } from "../../api.ts";

/** Open findings, the most severe first unless `sort` says otherwise. */
export const findingsQuery = ({
  selected,
  sort = "risk_level",
  ...query
}: Partial<Omit<FindingQuery, "selected">> & { selected?: "true" }) =>
  queryOptions({
    queryKey: ["findings", { ...query, selected, sort }],
    queryFn: () => bodyOf(api.findings.$get({ query: { state: "open", ...query, selected, sort } })),
    placeholderData: keepPreviousData,
    meta: { noun: "findings" },
  });
