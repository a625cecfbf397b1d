import { randomUUID } from "node:crypto";
import type { ExpressionBuilder } from "kysely";
import { controlsFor } from "../../../engines/extraction/tagging.ts";
import type {
  BulkChange,
  Finding,
  FindingChanges,
  FindingFilter,
  FindingQuery,
  NewFinding,
} from "../../../model/finding.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { batches, count, matches, ordering, pageOf, placeIn, searchText } from "../../platform/database/lists.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import { invalidField, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { followWork } from "../clients/status.ts";
import { getProject } from "../projects/queries.ts";
import { reopenOrphans } from "./orphans.ts";
import { withSuggestion } from "./suggestion.ts";

const EDITABLE_FIELDS = ["title", "description", "risk_level", "mitigation", "control", "fixed"] as const;

const mostSevereFirst = placeIn("risk_level", RISK_LEVELS);

export const findingSearchText = (finding: Pick<Finding, "title" | "description"> & Partial<Finding>) =>
  searchText(
    finding.title,
    finding.reference,
    finding.description.slice(0, 2_000),
    finding.hosts?.slice(0, 50).join(" "),
  );

function findingsOf(scope: Scope, filter: Partial<FindingFilter> = {}) {
  return scope.db
    .selectFrom("findings")
    .where(matching(scope, filter))
    .select(["id", "client_id", "project_id", "document_id", "title", "description", "risk_level", "rating"])
    .select(["mitigation", "origin", "mitigation_origin", "evidence", "reference", "hosts", "selected", "state"])
    .select(["fixed", "existing_controls", "residual_rating", "created_at", "updated_at"])
    .select(["control", "found_by_model", "merged_into", "report_id", "always_counts", "kept_apart"])
    .select((eb) =>
      eb
        .selectFrom("findings as merged")
        .whereRef("merged.merged_into", "=", "findings.id")
        .select(count)
        .$asScalar()
        .$notNull()
        .as("merged_count"),
    )
    .select((eb) =>
      eb
        .selectFrom("documents")
        .whereRef("documents.id", "=", "findings.document_id")
        .select("filename")
        .as("document_name"),
    );
}

function matching({ workspaceId }: Scope, { q, control, ...fields }: Partial<FindingFilter>) {
  return (eb: ExpressionBuilder<Tables, "findings">) =>
    eb.and([
      eb.and({ ...fields, workspace_id: workspaceId }),
      control === "none" ? eb("control", "is", null) : eb.and({ control }),
      matches(q, "findings.search_text"),
    ]);
}

function inOrder(scope: Scope, filter: FindingFilter, sort: FindingQuery["sort"]) {
  return findingsOf(scope, filter)
    .orderBy(...ordering(sort, { risk_level: mostSevereFirst, title: "search_text", created_at: "created_at" }))
    .orderBy("document_id", (order) => order.nullsLast())
    .orderBy("position")
    .orderBy("id");
}

export function listFindings(scope: Scope, { sort, limit, offset, ...filter }: FindingQuery) {
  return pageOf(inOrder(scope, filter, sort), { limit, offset });
}

/** The most severe first. */
export const openFindingsOf = (scope: Scope, client_id: string): Promise<Finding[]> =>
  inOrder(scope, { client_id, state: "open" }, "risk_level").execute();

/** The most severe first. */
export async function idsMatching(scope: Scope, filter: FindingFilter): Promise<string[]> {
  return (await inOrder(scope, filter, "risk_level").clearSelect().select("id").execute()).map(({ id }) => id);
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

  const [guess = null] = controlsFor([{ ...input, advice: input.mitigation }]);
  const control = input.control === undefined ? guess : input.control;
  const [id, created_at] = [randomUUID(), now()];
  await scope.db
    .insertInto("findings")
    .values({
      ...input,
      control,
      found_by_model: false,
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
  await followWork(scope, client.id, "work-added");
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
    const { mitigation, mitigation_origin } = withSuggestion({
      ...after,
      mitigation_origin: edited.includes("mitigation") ? "manual" : before.mitigation_origin,
    });
    await row
      .set({
        ...changes,
        selected: after.selected && after.state === "open",
        merged_into: changes.state ? null : before.merged_into,
        mitigation,
        mitigation_origin,
        edited_fields: JSON.stringify([...new Set([...before.edited_fields, ...edited])]),
        search_text: findingSearchText(after),
      })
      .execute();
    return getFinding({ ...scope, db }, id);
  });
}

/** It counts as an edit, so that analysing their documents again leaves them fixed. Call it in a transaction. */
export async function markFixed({ db, workspaceId }: Scope, ids: string[]): Promise<void> {
  for (const batch of batches(ids)) {
    const findings = db.updateTable("findings").where("workspace_id", "=", workspaceId);
    const marked = findings.set({ fixed: true, updated_at: now() }).where("id", "in", batch);
    for (const { id, edited_fields } of await marked.returning(["id", "edited_fields"]).execute()) {
      const edited = JSON.stringify([...new Set([...edited_fields, "fixed"])]);
      await findings.set({ edited_fields: edited }).where("id", "=", id).execute();
    }
  }
}

/** Returns the ids of those that changed, which is all that is needed to undo it. */
export async function updateFindings(scope: Scope, filter: FindingFilter, { ids, ...changes }: BulkChange) {
  if (!ids && !filter.client_id && !filter.project_id && !filter.document_id)
    throw invalidField("ids", "Please name the findings, or a client, project or document.");
  const { state, selected } = changes.state === "dismissed" ? { ...changes, selected: false } : changes;
  return scope.db.transaction().execute(async (db) => {
    const update = db
      .updateTable("findings")
      .set({ state, selected, ...(state && { merged_into: null }), updated_at: now() })
      .where(matching(scope, filter))
      .where((eb) => (state ? eb("state", "!=", state) : eb.and({ state: "open", selected: !selected })))
      .returning("id");
    const changed = [];
    for (const batch of ids ? batches(ids) : [undefined]) {
      changed.push(await (batch ? update.where("id", "in", batch) : update).execute());
    }
    return changed.flat().map(({ id }) => id);
  });
}

export function deleteFinding(scope: Scope, id: string): Promise<void> {
  return scope.db.transaction().execute(async (db) => {
    await deleteRecord({ ...scope, db }, "findings", id);
    await reopenOrphans({ ...scope, db });
  });
}
