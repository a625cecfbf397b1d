import { createHash, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Selectable } from "kysely";
import type { ExtractedFinding } from "../../../model/finding.ts";
import { fold } from "../../../model/text.ts";
import { batches } from "../../platform/database/lists.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import { findingSearchText } from "./queries.ts";

type Stored = Selectable<Tables["findings"]>;
type Source = { workspace_id: string; client_id: string; project_id: string; document_id: string };

/**
 * Brings a document's stored findings in line with a new analysis of it. One that is found again
 * keeps its id, selection, state and edits. One that is not is removed, unless someone worked on it.
 */
export async function reconcileFindings(db: Db, source: Source, extracted: ExtractedFinding[]): Promise<void> {
  const stored = await db.selectFrom("findings").selectAll().where("document_id", "=", source.document_id).execute();
  const unmatched = new Map(stored.map((finding) => [finding.fingerprint, finding]));
  const nextFingerprint = fingerprinter();
  const at = now();
  const fresh = [];

  for (const [position, finding] of extracted.entries()) {
    const fingerprint = nextFingerprint(finding);
    const known = unmatched.get(fingerprint);
    unmatched.delete(fingerprint);
    if (known) await refresh(db, known, finding, position);
    else {
      const initial = { selected: false, state: "open", edited_fields: "[]", created_at: at, updated_at: at } as const;
      fresh.push({ ...toColumns(finding), ...source, ...initial, id: randomUUID(), fingerprint, position });
    }
  }
  for (const batch of batches(fresh)) await db.insertInto("findings").values(batch).execute();

  const gone = [...unmatched.values()].filter(isUntouched).map((finding) => finding.id);
  for (const batch of batches(gone)) await db.deleteFrom("findings").where("id", "in", batch).execute();
}

/** A finding is known by its title as extracted, and by how many before it had the same one. */
function fingerprinter() {
  const seen = new Map<string, number>();
  return (finding: ExtractedFinding) => {
    const title = fold(finding.title);
    seen.set(title, (seen.get(title) ?? 0) + 1);
    return createHash("sha256")
      .update(`${seen.get(title)} ${title}`)
      .digest("base64url")
      .slice(0, 22);
  };
}

async function refresh(db: Db, known: Stored, finding: ExtractedFinding, position: number): Promise<void> {
  const kept = known.edited_fields.flatMap((field) =>
    field === "mitigation" ? [field, "mitigation_origin"] : [field],
  );
  const merged = {
    ...finding,
    position,
    ...Object.fromEntries(kept.map((field) => [field, known[field as keyof Stored]])),
  };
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
  !finding.selected && finding.state === "open" && finding.edited_fields.length === 0;

function toColumns<Finding extends ExtractedFinding>(finding: Finding) {
  return {
    ...finding,
    evidence: JSON.stringify(finding.evidence),
    hosts: JSON.stringify(finding.hosts),
    search_text: findingSearchText(finding),
  };
}
