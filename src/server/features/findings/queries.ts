import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Finding, FindingChanges, FindingQuery, NewFinding } from "../../../model/finding.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { batches, matches, ordering, pageOf, searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import { invalidField, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { getProject } from "../projects/queries.ts";

const EDITABLE_FIELDS = ["title", "description", "risk_level", "mitigation"] as const;

const mostSevereFirst = sql`case risk_level ${sql.raw(RISK_LEVELS.map((level, rank) => `when '${level}' then ${rank}`).join(" "))} end`;

export const findingSearchText = (finding: Pick<Finding, "title" | "description"> & Partial<Finding>) =>
  searchText(finding.title, finding.reference, finding.description.slice(0, 2_000));

function findingsOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("findings")
    .where("findings.workspace_id", "=", workspaceId)
    .select(["id", "client_id", "project_id", "document_id", "title", "description", "risk_level", "rating"])
    .select(["mitigation", "origin", "mitigation_origin", "evidence", "reference", "hosts", "selected", "state"])
    .select(["fixed", "existing_controls", "residual_rating", "created_at", "updated_at"])
    .select((eb) =>
      eb
        .selectFrom("documents")
        .whereRef("documents.id", "=", "findings.document_id")
        .select("filename")
        .as("document_name"),
    );
}

export function listFindings(scope: Scope, { q, sort, limit, offset, ...filters }: FindingQuery) {
  const query = findingsOf(scope)
    .where((eb) => eb.and(filters))
    .where(matches(q, "findings.search_text"))
    .orderBy(...ordering(sort, { risk_level: mostSevereFirst, title: "search_text", created_at: "created_at" }))
    .orderBy("document_id", (order) => order.nullsLast())
    .orderBy("position")
    .orderBy("id");
  return pageOf(query, { limit, offset });
}

export function getFinding(scope: Scope, id: string): Promise<Finding> {
  return findingsOf(scope)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("Finding"));
}

/** Those of the ids that are findings of this workspace. */
export async function findingsById(scope: Scope, ids: string[]): Promise<Map<string, Finding>> {
  const found = new Map<string, Finding>();
  for (const batch of batches(ids)) {
    for (const finding of await findingsOf(scope).where("id", "in", batch).execute()) found.set(finding.id, finding);
  }
  return found;
}

export async function createFinding(scope: Scope, { client_id, project_id, ...input }: NewFinding): Promise<Finding> {
  const project = project_id ? await getProject(scope, project_id) : undefined;
  const client = await getClient(scope, client_id ?? project?.client_id ?? "");
  if (project && project.client_id !== client.id)
    throw invalidField("project_id", "That project belongs to another client.");

  const [id, created_at] = [randomUUID(), now()];
  await scope.db
    .insertInto("findings")
    .values({
      ...input,
      id,
      workspace_id: scope.workspaceId,
      client_id: client.id,
      project_id: project?.id,
      origin: "manual",
      mitigation_origin: "manual",
      state: "open",
      fixed: false,
      hosts: "[]",
      edited_fields: "[]",
      position: 0,
      search_text: findingSearchText(input),
      created_at,
      updated_at: created_at,
    })
    .execute();
  return getFinding(scope, id);
}

export function updateFinding(scope: Scope, id: string, changes: FindingChanges): Promise<Finding> {
  return scope.db.transaction().execute(async (db) => {
    const row = db.updateTable("findings").where((eb) => eb.and({ id, workspace_id: scope.workspaceId }));
    // Writing first locks the row, so that two edits at once both end up in `edited_fields`.
    const before = await row
      .set({ updated_at: now() })
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound("Finding"));
    const after = { ...before, ...changes };
    const edited = EDITABLE_FIELDS.filter((field) => after[field] !== before[field]);
    await row
      .set({
        ...changes,
        selected: after.selected && after.state === "open",
        mitigation_origin: edited.includes("mitigation") ? "manual" : before.mitigation_origin,
        edited_fields: JSON.stringify([...new Set([...before.edited_fields, ...edited])]),
        search_text: findingSearchText(after),
      })
      .execute();
    return getFinding({ ...scope, db }, id);
  });
}

export function deleteFinding(scope: Scope, id: string): Promise<void> {
  return deleteRecord(scope, "findings", id);
}
