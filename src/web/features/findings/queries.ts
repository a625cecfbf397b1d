import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { InferRequestType } from "hono/client";
import { api, bodyOf } from "../../api.ts";

type ListQuery = InferRequestType<typeof api.findings.$get>["query"];
export type Filter = Omit<ListQuery, "limit" | "offset" | "sort">;

/** Whose findings: one project's, or all of a client's. */
export type Owner = { client_id: string; project_id?: string };

/** Open findings, the most severe first, unless the query says otherwise. */
export const findingsQuery = ({ sort = "risk_level", state = "open", ...query }: ListQuery) =>
  queryOptions({
    queryKey: ["findings", { ...query, state, sort }],
    queryFn: () => bodyOf(api.findings.$get({ query: { ...query, state, sort } })),
    placeholderData: keepPreviousData,
    meta: { noun: "findings" },
  });

export const findingQuery = (id: string) =>
  queryOptions({ queryKey: ["finding", id], queryFn: () => bodyOf(api.findings[":id"].$get({ param: { id } })) });

export const duplicatesQuery = ({ client_id, project_id }: Owner) =>
  queryOptions({
    queryKey: ["duplicates", project_id ?? client_id],
    queryFn: () =>
      bodyOf(
        project_id
          ? api.projects[":id"].duplicates.$get({ param: { id: project_id } })
          : api.clients[":id"].duplicates.$get({ param: { id: client_id } }),
      ),
  });
