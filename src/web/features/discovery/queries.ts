import { queryOptions } from "@tanstack/react-query";
import { api, bodyOf } from "../../api.ts";

export const questionnaireQuery = (id: string) =>
  queryOptions({
    queryKey: ["questionnaire", id],
    queryFn: () => bodyOf(api.clients[":id"].questionnaire.$get({ param: { id } })),
  });

export const clientControlsQuery = (id: string) =>
  queryOptions({
    queryKey: ["client-controls", id],
    queryFn: () => bodyOf(api.clients[":id"].controls.$get({ param: { id } })),
  });
