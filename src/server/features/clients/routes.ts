import { client, clientChanges, clientQuery, clientSummary, newClient } from "../../../model/client.ts";
import { createApi } from "../../platform/http/api.ts";
import { recordRoutes } from "../../platform/http/record-routes.ts";
import { createClient, deleteClient, getClient, listClients, updateClient } from "./queries.ts";

const routes = recordRoutes("Client", {
  item: client,
  listed: clientSummary,
  query: clientQuery,
  input: newClient,
  changes: clientChanges,
});

export const clientRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listClients(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.create, async (c) => c.json(await createClient(c.var.scope, c.req.valid("json")), 201))
  .openapi(routes.read, async (c) => c.json(await getClient(c.var.scope, c.req.valid("param").id), 200))
  .openapi(routes.update, async (c) =>
    c.json(await updateClient(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(routes.delete, async (c) => {
    await deleteClient(c.var.scope, c.var.platform.jobs, c.req.valid("param").id);
    return c.body(null, 204);
  });
