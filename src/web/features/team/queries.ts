import { queryOptions } from "@tanstack/react-query";
import { api, bodyOf } from "../../api.ts";

export const membersQuery = queryOptions({
  queryKey: ["members"],
  queryFn: () => bodyOf(api.workspace.members.$get()),
});

export const teamInvitationsQuery = queryOptions({
  queryKey: ["team-invitations"],
  queryFn: () => bodyOf(api.workspace.invitations.$get()),
  refetchInterval: ({ state }) => state.data?.items.some(({ mail_status }) => mail_status === "sending") && 1_000,
});
