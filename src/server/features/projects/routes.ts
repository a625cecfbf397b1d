import { newProject, project, projectChanges, projectQuery } from "../../../model/project.ts";
import { createApi } from "../../platform/http/api.ts";
import { recordRoutes } from "../../platform/http/record-routes.ts";
import { createProject, deleteProject, getProject, listProjects, updateProject } from "./queries.ts";

const routes = recordRoutes("Project", {
  item: project,
  query: projectQuery,
  input: newProject,
  changes: projectChanges,
});

export const projectRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listProjects(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.create, async (c) => c.json(await createProject(c.var.scope, c.req.valid("json")), 201))
  .openapi(routes.read, async (c) => c.json(await getProject(c.var.scope, c.req.valid("param").id), 200))
  .openapi(routes.update, async (c) =>
    c.json(await updateProject(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(routes.delete, async (c) => {
    await deleteProject(c.var.scope, c.var.platform.jobs, c.req.valid("param").id);
    return c.body(null, 204);
  });
