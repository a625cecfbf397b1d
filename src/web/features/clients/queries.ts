import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { ClientQuery, ClientSummary } from "../../../model/client.ts";
import { LIMITS } from "../../../model/limits.ts";
import { api, bodyOf } from "../../api.ts";

export const clientsQuery = (query: Partial<ClientQuery>) =>
  queryOptions({
    queryKey: ["clients", query],
    queryFn: () => bodyOf(api.clients.$get({ query })),
    placeholderData: keepPreviousData,
    meta: { noun: "clients" },
  });

export const clientQuery = (id: string) =>
  queryOptions({
    queryKey: ["client", id],
    queryFn: () => bodyOf(api.clients[":id"].$get({ param: { id } })),
    meta: { noun: "clients" },
  });

/** Every client, by name, for a field that picks one. */
export const clientOptionsQuery = queryOptions({
  queryKey: ["client-options"],
  async queryFn() {
    const clients: ClientSummary[] = [];
    for (let isMore = true; isMore; ) {
      const page = await bodyOf(
        api.clients.$get({ query: { sort: "name", limit: LIMITS.listItems, offset: clients.length } }),
      );
      clients.push(...page.items);
      isMore = page.items.length === LIMITS.listItems;
    }
    return clients.map(({ id, name, finding_count }) => ({ value: id, label: name, finding_count }));
  },
});
