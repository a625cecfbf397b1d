import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { InferRequestType } from "hono/client";
import { MAIL_WAITING } from "../../../model/inbox.ts";
import { api, bodyOf } from "../../api.ts";

const WHILE_MAILING_MS = 2_000;
const FOR_NEW_REQUESTS_MS = 20_000;

export const inboxSummaryQuery = queryOptions({
  queryKey: ["inbox-summary"],
  queryFn: () => bodyOf(api.inbox.summary.$get()),
  refetchInterval: ({ state }) => (state.data?.mail_waiting ? WHILE_MAILING_MS : FOR_NEW_REQUESTS_MS),
});

export const enquiriesQuery = (query: InferRequestType<typeof api.inbox.$get>["query"]) =>
  queryOptions({
    queryKey: ["enquiries", query],
    queryFn: () => bodyOf(api.inbox.$get({ query })),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ mail_status }) => MAIL_WAITING.includes(mail_status))
        ? WHILE_MAILING_MS
        : FOR_NEW_REQUESTS_MS,
    meta: { noun: "the Inbox" },
  });
