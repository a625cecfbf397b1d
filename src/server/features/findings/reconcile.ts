import type { Analysis } from "../../../engines/extraction/analyze.ts";
import { CONTROL_IDS, type ControlId } from "../../../model/control-ids.ts";
import type { Answers } from "../../../model/discovery.ts";
import type { Evidence, ExtractedFinding } from "../../../model/finding.ts";
import { REQUIRED_ELEMENTS, type RequiredElement } from "../../../model/plan-element.ts";
import type { Db } from "../../platform/database/tables.ts";
import { bringInLine, markFixed, type Owner, removeUntouched, withFingerprints } from "./bring-in-line.ts";

export type ProjectOwner = Owner & { project_id: string };

const storedFindings = (db: Db) => db.selectFrom("findings").selectAll();

/**
 * Brings a document's stored findings in line with a new analysis of it. One that is not found again is
 * removed, unless someone worked on it, or a language model found it and none has read the document this time.
 */
export async function reconcileFindings(
  db: Db,
  { document_id, ...owner }: ProjectOwner & { document_id: string },
  { findings, readByModel }: Pick<Analysis, "findings" | "readByModel">,
): Promise<void> {
  const stored = await storedFindings(db)
    .where((eb) => eb.and({ document_id, origin: "reported" }))
    .execute();
  const found = withFingerprints(findings).map((each) => ({ ...each, document_id }));
  const gone = await bringInLine(db, owner, stored, found, [
    (each) => each.fingerprint,
    // Other columns, or another wording by a language model, give the same finding a new title.
    (each) => each.evidence?.quote,
    (each) => placeKey(each.evidence),
    (each) => each.reference,
    (each) => (stored.length === found.length && !placeKey(each.evidence) ? each.position : undefined),
  ]);
  await removeUntouched(db, readByModel ? gone : gone.filter((each) => !each.found_by_model));
}

/** The same for what a project's plans leave out. A gap that someone worked on, once filled, is marked as fixed. */
export async function reconcileGaps(
  db: Db,
  owner: ProjectOwner,
  planId: string | undefined,
  gaps: Map<RequiredElement, ExtractedFinding>,
): Promise<void> {
  const stored = await storedFindings(db)
    .where((eb) => eb.and({ project_id: owner.project_id, origin: "inferred" }))
    .where("fingerprint", "like", "gap:%")
    .execute();
  const found = [...gaps].flatMap(([element, gap]) => {
    const position = REQUIRED_ELEMENTS.indexOf(element);
    return planId ? { ...gap, document_id: planId, position, fingerprint: `gap:${element}` } : [];
  });
  const gone = await bringInLine(db, owner, stored, found, [(each) => each.fingerprint]);
  await removeUntouched(db, gone);
  if (planId) await markFixed(db, gone);
}

/** The same for a client's answers. One that someone worked on is marked as fixed when its answer becomes Yes. */
export async function reconcileAnswers(db: Db, owner: Owner, findings: ExtractedFinding[], answers: Answers) {
  const stored = await storedFindings(db)
    .where("client_id", "=", owner.client_id)
    .where("fingerprint", "like", "answer:%")
    .execute();
  const found = findings.map((each) => {
    const question = each.evidence.question as ControlId;
    return { ...each, position: CONTROL_IDS.indexOf(question), fingerprint: `answer:${question}` };
  });
  const gone = await bringInLine(db, owner, stored, found, [(each) => each.fingerprint]);
  await removeUntouched(db, gone);
  await markFixed(
    db,
    gone.filter(({ evidence }) => evidence?.question && answers[evidence.question]?.answer === "yes"),
  );
}

/** The same for the gaps of an imported report. */
export async function reconcileReportGaps(db: Db, owner: Owner & { report_id: string }, gaps: ExtractedFinding[]) {
  const stored = await storedFindings(db).where("report_id", "=", owner.report_id).execute();
  await removeUntouched(db, await bringInLine(db, owner, stored, withFingerprints(gaps), [(each) => each.fingerprint]));
}

function placeKey(evidence: Evidence | null): string | undefined {
  if (evidence?.row !== undefined) return `${evidence.sheet} ${evidence.row}`;
  return evidence?.box && `${evidence.page} ${evidence.box.top}`;
}
