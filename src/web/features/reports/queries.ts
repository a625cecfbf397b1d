import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { ReportQuery } from "../../../model/report.ts";
import { api, bodyOf } from "../../api.ts";

export const reportsQuery = (query: Partial<ReportQuery>) =>
  queryOptions({
    queryKey: ["reports", query],
    queryFn: () => bodyOf(api.reports.$get({ query })),
    placeholderData: keepPreviousData,
    meta: { noun: "reports" },
  });

export const reportQuery = (id: string) =>
  queryOptions({ queryKey: ["report", id], queryFn: () => bodyOf(api.reports[":id"].$get({ param: { id } })) });
