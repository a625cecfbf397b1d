import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Client, ClientChanges, ClientQuery, NewClient } from "../../../model/client.ts";
import { profile } from "../../../model/profile.ts";
import { markedAsSample } from "../../../model/sample-terms.ts";
import { fold } from "../../../model/text.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { count, matches, ordering, pageOf, searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import { notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { Jobs, Queue } from "../../platform/jobs.ts";
import { queueFileRemoval } from "../documents/stored-files.ts";
import { cancelBeforeDeleting } from "../invitations/follow-changes.ts";
import { queueIssuedRemoval } from "../issued/stored-files.ts";
import { columnsOf } from "./profile-changes.ts";

const LISTED_COUNTS = [
  sql<number>`(select count(*) from projects where client_id = clients.id)`.as("project_count"),
  sql<number>`(select count(*) from findings where client_id = clients.id and state = 'open')`.as("finding_count"),
] as const;

function summariesOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("clients")
    .where("clients.workspace_id", "=", workspaceId)
    .select(["id", "name", "industry", "size", "contact_name", "contact_email", "contact_phone"])
    .select(["status", "created_at", "updated_at", ...LISTED_COUNTS]);
}

function clientsOf(scope: Scope) {
  return summariesOf(scope)
    .select(["marking", "sample_loaded_at", ...profile.keyof().options])
    .select((eb) => {
      const projects = eb.selectFrom("projects").whereRef("projects.client_id", "=", "clients.id");
      const documents = projects.innerJoin("documents", "documents.project_id", "projects.id");
      const exercises = eb.selectFrom("exercises").whereRef("exercises.client_id", "=", "clients.id");
      const reports = eb.selectFrom("reports").whereRef("reports.client_id", "=", "clients.id");
      const runs = eb.selectFrom("runs").whereRef("runs.client_id", "=", "clients.id");
      const actions = eb.selectFrom("actions").whereRef("actions.client_id", "=", "clients.id");
      const issued = eb.selectFrom("issued_reports").whereRef("issued_reports.client_id", "=", "clients.id");
      return [
        documents.select(count).$asScalar().$notNull().as("document_count"),
        exercises.select(count).$asScalar().$notNull().as("exercise_count"),
        reports.select(count).$asScalar().$notNull().as("report_count"),
        runs.where("is_rehearsal", "=", false).select(count).$asScalar().$notNull().as("run_count"),
        actions.where("is_dismissed", "=", false).select(count).$asScalar().$notNull().as("action_count"),
        issued.select(count).$asScalar().$notNull().as("issued_report_count"),
      ];
    });
}

export function listClients(scope: Scope, { q, sort, limit, offset, ...filters }: ClientQuery) {
  const query = summariesOf(scope)
    .where((eb) => eb.and(filters))
    .where(matches(q, "clients.search_text"))
    .orderBy(
      ...ordering(sort, { name: "search_text", industry: "industry", status: "status", created_at: "created_at" }),
    )
    .orderBy("id");
  return pageOf(query, { limit, offset });
}

export function getClient(scope: Scope, id: string): Promise<Client> {
  return clientsOf(scope)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("Client"));
}

export async function createClient(
  scope: Scope,
  input: Pick<NewClient, "name" | "industry" | "status"> & ClientChanges,
) {
  const [id, created_at] = [randomUUID(), now()];
  await scope.db
    .insertInto("clients")
    .values({
      size: "Small",
      ...columnsOf(input),
      id,
      workspace_id: scope.workspaceId,
      search_text: searchText(input.name, input.contact_name),
      created_at,
      updated_at: created_at,
    })
    .execute();
  return getClient(scope, id);
}

/** The client of that exact name, else one that differs only in case or accents, else a new one with `details`. */
export async function findOrCreateClient(scope: Scope, name: string, details: ClientChanges = {}): Promise<Client> {
  const alike = await clientsOf(scope).where(matches(name, "clients.search_text")).orderBy("created_at").execute();
  return (
    alike.find((client) => client.name === name) ??
    alike.find((client) => fold(client.name) === fold(name)) ??
    createClient(scope, { ...details, name, industry: details.industry ?? "Other", status: "new" })
  );
}

export function updateClient(outer: Scope, id: string, given: ClientChanges): Promise<Client> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    const before = await lockClient(scope, id);
    const changes = given.name && before.sample_loaded_at ? { ...given, name: markedAsSample(given.name) } : given;
    const { name, contact_name } = { ...before, ...changes };
    await db
      .updateTable("clients")
      .set({ ...columnsOf(changes, before), search_text: searchText(name, contact_name) })
      .where("id", "=", id)
      .execute();
    return getClient(scope, id);
  });
}

/** Marks the client as changed, which makes any other transaction that does so wait for this one. */
export function lockClient({ db, workspaceId }: Pick<Scope, "db" | "workspaceId">, id: string) {
  return db
    .updateTable("clients")
    .set({ updated_at: now() })
    .where((eb) => eb.and({ id, workspace_id: workspaceId }))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound("Client"));
}

export const deleteClient = (scope: Scope, jobs: Jobs, id: string) =>
  jobs.transaction((db, queue) => removeClient({ ...scope, db }, queue, id));

/** Call inside `jobs.transaction`. */
export async function removeClient(scope: Scope, queue: Queue, id: string): Promise<void> {
  // First, so that a report that is being issued is either seen here or refused.
  await lockClient(scope, id);
  await queueIssuedRemoval(scope, queue, { client_id: id });
  await queueFileRemoval(scope, queue, { "projects.client_id": id });
  await cancelBeforeDeleting(scope, { client_id: id });
  await deleteRecord(scope, "clients", id);
}
