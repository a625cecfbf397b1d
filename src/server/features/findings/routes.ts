import { finding, findingChanges, findingQuery, newFinding } from "../../../model/finding.ts";
import { createApi } from "../../platform/http/api.ts";
import { recordRoutes } from "../../platform/http/record-routes.ts";
import { createFinding, deleteFinding, getFinding, listFindings, updateFinding } from "./queries.ts";

const routes = recordRoutes("Finding", {
  item: finding,
  query: findingQuery,
  input: newFinding,
  changes: findingChanges,
});

export const findingRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listFindings(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.create, async (c) => c.json(await createFinding(c.var.scope, c.req.valid("json")), 201))
  .openapi(routes.read, async (c) => c.json(await getFinding(c.var.scope, c.req.valid("param").id), 200))
  .openapi(routes.update, async (c) =>
    c.json(await updateFinding(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(routes.delete, async (c) => {
    await deleteFinding(c.var.scope, c.req.valid("param").id);
    return c.body(null, 204);
  });
