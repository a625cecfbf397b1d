import { queryOptions } from "@tanstack/react-query";
import { LIMITS } from "../../../model/limits.ts";
import { api, bodyOf } from "../../api.ts";

export const standingQuery = (id: string) =>
  queryOptions({
    queryKey: ["standing", id],
    queryFn: () => bodyOf(api.clients[":id"].standing.$get({ param: { id } })),
    meta: { noun: "engagement" },
  });

export const remindersQuery = queryOptions({
  queryKey: ["reminders"],
  queryFn: () => bodyOf(api.reminders.$get({ query: { limit: LIMITS.listItems } })),
  gcTime: 0,
  meta: { noun: "reminders" },
});
