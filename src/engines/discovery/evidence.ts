import type { ControlId } from "../../model/control-ids.ts";
import type { ClientControl } from "../../model/discovery.ts";
import type { Finding } from "../../model/finding.ts";
import { counts } from "../../model/finding-counts.ts";
import { sourceOf } from "../../model/place.ts";
import { rankOf } from "../../model/risk-level.ts";
import { controlsNamedIn, reportsAbsence, type Statement, statementsIn } from "./statements.ts";

export type KnownFinding = Pick<
  Finding,
  | "id"
  | "title"
  | "description"
  | "mitigation"
  | "mitigation_origin"
  | "existing_controls"
  | "risk_level"
  | "origin"
  | "control"
  | "state"
  | "fixed"
  | "always_counts"
  | "evidence"
  | "document_name"
>;

export type Said = ClientControl["statements"][number] & { control: ControlId };

/** How a failed row of a checklist is described. Its "MFA is enforced" is what was asked, not what was found. */
const FAILED_CHECK = /^(The control tested: |(.*: a|A)nswered “)/;
const ANSWERED_NO = /^Answered “(no|n|false|missing|not (implemented|in place|started))\b/i;

/** What the findings say for each control and against it, and which answers no longer count. */
export function evidenceIn(findings: KnownFinding[]) {
  const statements = new Map<string, Said>();
  const against: KnownFinding[] = [];
  const closedAnswers = new Set<ControlId>();
  for (const finding of findings) {
    // An answer's finding only repeats the answer, so it is not counted a second time.
    const question = finding.evidence?.question;
    if (question) {
      if (finding.state !== "merged" && !counts(finding)) closedAnswers.add(question);
      continue;
    }
    const { treatments, remarks } = statementsOf(finding);
    for (const { control, quote, isPartial } of [...treatments, ...remarks]) {
      // "Only for administrators" reports a weakness, which must go when its finding stops counting.
      if (isPartial && !counts(finding)) continue;
      const source = sourceOf(finding.document_name, finding.evidence);
      statements.set(`${control} ${quote}`, { control, finding_id: finding.id, source, quote, is_partial: isPartial });
    }
    if (counts(finding) && (finding.always_counts || !isTreated(finding, treatments))) against.push(finding);
  }
  return {
    statements: [...statements.values()].sort((a, b) => Number(a.is_partial) - Number(b.is_partial)),
    against: against.sort((a, b) => rankOf(a.risk_level) - rankOf(b.risk_level)),
    closedAnswers,
  };
}

export const showsAbsence = ({ origin, title, description }: KnownFinding) =>
  origin !== "inferred" && (reportsAbsence(title) || ANSWERED_NO.test(description));

/** A description only remarks on a control: a report may say that MFA is enforced, and then how it was got round. */
function statementsOf(finding: KnownFinding): Record<"treatments" | "remarks", Statement[]> {
  const { state, origin, title, description, mitigation, mitigation_origin, existing_controls } = finding;
  if (state === "dismissed" || origin === "inferred" || FAILED_CHECK.test(description))
    return { treatments: [], remarks: [] };
  return {
    treatments: [
      ...statementsIn(existing_controls ?? "", true),
      ...statementsIn(title),
      ...(mitigation_origin === "suggested" ? [] : statementsIn(mitigation)),
    ],
    remarks: statementsIn(description),
  };
}

/** A risk that is listed beside the very control that treats it is no gap in that control, unless its title faults it. */
function isTreated({ title, control }: KnownFinding, treatments: Statement[]): boolean {
  const affirms = (statements: Statement[]) => statements.some((each) => each.control === control && !each.isPartial);
  const isFaulted = reportsAbsence(title) || controlsNamedIn(title).some((named) => named === control);
  return affirms(treatments) && (!isFaulted || affirms(statementsIn(title)));
}
