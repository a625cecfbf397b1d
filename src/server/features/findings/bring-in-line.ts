import { createHash, randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Selectable } from "kysely";
import type { ExtractedFinding } from "../../../model/finding.ts";
import { fold } from "../../../model/text.ts";
import { batches } from "../../platform/database/lists.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import { findingSearchText } from "./queries.ts";
import { withSuggestion } from "./suggestion.ts";

type Stored = Selectable<Tables["findings"]>;
type Found = ExtractedFinding & { document_id?: string; fingerprint: string; position: number };
export type Owner = { workspace_id: string; client_id: string; project_id?: string; report_id?: string };

/** SQLite's driver never yields, so other requests are heard only between two turns. */
const ROWS_IN_A_TURN = 100;

type Key = (finding: Stored | Found) => string | number | null | undefined;

/**
 * Matches what was found to what is stored, by each of `keys` in turn. One that is found again keeps
 * its id, selection, state and edits. Returns the stored findings that were not found again.
 */
export async function bringInLine(
  db: Db,
  owner: Owner,
  stored: Stored[],
  found: Found[],
  keys: Key[],
): Promise<Stored[]> {
  const [unmatched, fresh] = [new Set(stored), new Set(found)];
  for (const keyOf of keys) {
    const byKey = new Map([...unmatched].map((each) => [keyOf(each), each]));
    for (const finding of unmatched.size > 0 ? fresh : []) {
      const known = byKey.get(keyOf(finding) ?? Number.NaN);
      if (!known || !unmatched.delete(known)) continue;
      fresh.delete(finding);
      await refresh(db, known, finding);
      if (fresh.size % ROWS_IN_A_TURN === 0) await setImmediate();
    }
  }

  const at = now();
  const initial = {
    ...owner,
    selected: false,
    state: "open",
    edited_fields: "[]",
    created_at: at,
    updated_at: at,
  } as const;
  for (const batch of batches([...fresh], ROWS_IN_A_TURN)) {
    const rows = batch.map((finding) => ({ ...toColumns(finding), ...initial, id: randomUUID() }));
    await db.insertInto("findings").values(rows).execute();
    await setImmediate();
  }
  return [...unmatched];
}

export async function removeUntouched(db: Db, findings: Stored[]): Promise<void> {
  for (const batch of batches(findings.filter(isUntouched))) {
    const ids = batch.map(({ id }) => id);
    const holdsOthers = db.selectFrom("findings").select("merged_into").where("merged_into", "in", ids);
    await db.deleteFrom("findings").where("id", "in", ids).where("id", "not in", holdsOthers).execute();
  }
}

export async function markFixed(db: Db, findings: Stored[]): Promise<void> {
  const ids = findings.flatMap(({ id, fixed }) => (fixed ? [] : id));
  if (ids.length > 0)
    await db.updateTable("findings").set({ fixed: true, updated_at: now() }).where("id", "in", ids).execute();
}

/** A finding is known by its title as extracted, and by how many before it had the same one. */
export function withFingerprints(findings: ExtractedFinding[]): Found[] {
  const seen = new Map<string, number>();
  return findings.map((finding, position) => {
    const title = fold(finding.title);
    seen.set(title, (seen.get(title) ?? 0) + 1);
    const digest = createHash("sha256")
      .update(`${seen.get(title)} ${title}`)
      .digest("base64url");
    return { ...finding, position, fingerprint: digest.slice(0, 22) };
  });
}

async function refresh(db: Db, known: Stored, finding: Found): Promise<void> {
  const kept = known.edited_fields.flatMap((field) =>
    field === "mitigation" ? [field, "mitigation_origin"] : [field],
  );
  const edited = { ...finding, ...Object.fromEntries(kept.map((field) => [field, known[field as keyof Stored]])) };
  const merged = withSuggestion(edited);
  if (isDeepStrictEqual(known, { ...known, ...merged })) return;
  await db
    .updateTable("findings")
    .set({ ...toColumns(merged), updated_at: now() })
    .where("id", "=", known.id)
    // An edit made since the finding was read above wins over this analysis.
    .where("updated_at", "=", known.updated_at)
    .execute();
}

const isUntouched = (finding: Stored) =>
  !finding.selected && !finding.always_counts && finding.state === "open" && finding.edited_fields.length === 0;

function toColumns(finding: Found) {
  return {
    ...finding,
    evidence: JSON.stringify(finding.evidence),
    hosts: JSON.stringify(finding.hosts),
    search_text: findingSearchText(finding),
  };
}
