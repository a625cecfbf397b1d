import { likelyDuplicates } from "../../../engines/extraction/duplicates.ts";
import type { Finding } from "../../../model/finding.ts";
import { rankOf } from "../../../model/risk-level.ts";
import { now } from "../../platform/database/values.ts";
import { invalidField, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { getProject } from "../projects/queries.ts";
import { findingsById, getFinding } from "./queries.ts";

const MOST_GROUPS = 100;
const MOST_COMPARED = 10_000;

/** The others keep their text and their evidence, and can be taken out again by setting their state to open. */
export function mergeFindings(scope: Scope, id: string, otherIds: string[]): Promise<Finding> {
  return scope.db.transaction().execute(async (db) => {
    const ids = [...new Set([id, ...otherIds])];
    const mine = db.updateTable("findings").where("workspace_id", "=", scope.workspaceId);
    // Writing first locks the rows, so that two merges at once cannot bury each finding in the other.
    const all = await mine
      .set({ updated_at: now() })
      .where("id", "in", ids)
      .returning(["id", "client_id", "state", "selected"])
      .execute();
    if (all.length < ids.length) throw notFound("Finding");
    if (ids.length === 1) throw invalidField("finding_ids", "A finding cannot be merged into itself.");
    if (new Set(all.map((each) => each.client_id)).size > 1)
      throw invalidField("finding_ids", "Only findings of one client can be merged.");
    if (all.some((each) => each.id === id && each.state !== "open"))
      throw invalidField("id", "Findings can only be merged into one that is open.");

    const others = ids.slice(1);
    await mine
      .set({ state: "merged", merged_into: id, selected: false })
      .where((eb) => eb.or([eb("id", "in", others), eb("merged_into", "in", others)]))
      .where("id", "!=", id)
      .execute();
    if (all.some((each) => each.selected)) await mine.set({ selected: true }).where("id", "=", id).execute();
    return getFinding({ ...scope, db }, id);
  });
}

/** In each group the most severe comes first, and of equals the one that says most. */
export async function listDuplicates(scope: Scope, owner: { project_id: string } | { client_id: string }) {
  await ("project_id" in owner ? getProject(scope, owner.project_id) : getClient(scope, owner.client_id));
  const open = await scope.db
    .selectFrom("findings")
    .select(["id", "document_id", "report_id", "origin", "title", "control"])
    .where((eb) => eb.and({ ...owner, state: "open", kept_apart: false }))
    .orderBy("position")
    .orderBy("id")
    .limit(MOST_COMPARED)
    .execute();
  const groups = likelyDuplicates(open);
  const shown = groups.slice(0, MOST_GROUPS);
  const findings = await findingsById(scope, shown.flat());
  const lengthOf = (each: Finding) =>
    each.description.length + (each.mitigation_origin === "suggested" ? 0 : each.mitigation.length);
  const items = shown.map((ids) => ({
    findings: ids
      .flatMap((id) => findings.get(id) ?? [])
      .sort((a, b) => rankOf(a.risk_level) - rankOf(b.risk_level) || lengthOf(b) - lengthOf(a)),
  }));
  return { items, total: groups.length };
}
