import { queryOptions } from "@tanstack/react-query";
import { api, bodyOf } from "../../api.ts";

export const dashboardQuery = queryOptions({
  queryKey: ["dashboard"],
  queryFn: () => bodyOf(api.dashboard.$get()),
  meta: { noun: "dashboard" },
});
