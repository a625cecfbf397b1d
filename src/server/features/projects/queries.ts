import { randomUUID } from "node:crypto";
import type { NewProject, Project, ProjectChanges, ProjectQuery } from "../../../model/project.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { count, matches, ordering, pageOf, searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import { notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { Jobs } from "../../platform/jobs.ts";
import { findOrCreateClient, getClient } from "../clients/queries.ts";
import { queueFileRemoval } from "../documents/stored-files.ts";
import { reopenOrphans } from "../findings/orphans.ts";

function projectsOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("projects")
    .innerJoin("clients", "clients.id", "projects.client_id")
    .where("projects.workspace_id", "=", workspaceId)
    .select(["projects.id", "projects.name", "client_id", "clients.name as client_name", "description"])
    .select(["projects.status", "created_by", "projects.created_at", "projects.updated_at"])
    .select((eb) => {
      const documents = eb.selectFrom("documents").whereRef("documents.project_id", "=", "projects.id");
      const findings = eb.selectFrom("findings").whereRef("findings.project_id", "=", "projects.id");
      return [
        documents.select(count).$asScalar().$notNull().as("document_count"),
        findings.where("state", "=", "open").select(count).$asScalar().$notNull().as("finding_count"),
      ];
    });
}

export function listProjects(scope: Scope, { q, sort, limit, offset, client_id, status }: ProjectQuery) {
  const query = projectsOf(scope)
    .where((eb) => eb.and({ client_id, "projects.status": status }))
    .where(matches(q, "projects.search_text", "clients.search_text"))
    .orderBy(...ordering(sort, { name: "projects.search_text", created_at: "projects.created_at" }))
    .orderBy("projects.id");
  return pageOf(query, { limit, offset });
}

export function getProject(scope: Scope, id: string): Promise<Project> {
  return projectsOf(scope)
    .where("projects.id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("Project"));
}

export function createProject(
  outer: Scope,
  { client_id, client_name = "", new_client, ...input }: NewProject,
): Promise<Project> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    const client = client_id
      ? await getClient(scope, client_id)
      : await findOrCreateClient(scope, client_name, new_client);
    const [id, created_at] = [randomUUID(), now()];
    await db
      .insertInto("projects")
      .values({
        ...input,
        id,
        workspace_id: scope.workspaceId,
        client_id: client.id,
        search_text: searchText(input.name, input.description),
        created_by: scope.userId,
        created_at,
        updated_at: created_at,
      })
      .execute();
    return getProject(scope, id);
  });
}

export async function updateProject(scope: Scope, id: string, changes: ProjectChanges): Promise<Project> {
  const { name, description } = { ...(await getProject(scope, id)), ...changes };
  await scope.db
    .updateTable("projects")
    .set({ ...changes, search_text: searchText(name, description), updated_at: now() })
    .where((eb) => eb.and({ id, workspace_id: scope.workspaceId }))
    .execute();
  return getProject(scope, id);
}

export function deleteProject(scope: Scope, jobs: Jobs, id: string): Promise<void> {
  return jobs.transaction(async (db, queue) => {
    await queueFileRemoval({ ...scope, db }, queue, { "projects.id": id });
    await deleteRecord({ ...scope, db }, "projects", id);
    await reopenOrphans({ ...scope, db });
  });
}
