import { CONTROLS } from "../../content/controls/catalogue.ts";
import type { AfterAction, RecordedObservation } from "../../model/after-action.ts";
import type { ControlId } from "../../model/control-ids.ts";
import { type ClientControl, CONTROL_STATE_NAMES } from "../../model/discovery.ts";
import type { Finding } from "../../model/finding.ts";
import { counts } from "../../model/finding-counts.ts";
import { placeOf, sourceOf } from "../../model/place.ts";
import type { ReportEntry } from "../../model/report.ts";
import type { ActionSource } from "../../model/scip/action.ts";
import type { Priority } from "../../model/scip/terms.ts";
import { fold } from "../../model/text.ts";
import { controlsFor } from "../extraction/tagging.ts";

/** What a plan is drafted from. */
export interface Evidence {
  findings: Finding[];
  controls: Pick<ClientControl, "id" | "state">[];
  runs: Pick<AfterAction, "run_id" | "title" | "gaps" | "actions">[];
  imported: { id: string; title: string; recommendations: ReportEntry[] }[];
}

/** One reason to act. Those with the same `key` become one action. */
export interface Ground {
  key: string;
  control: ControlId | null;
  level: Priority;
  source: ActionSource;
  /** What was said about who does it, and by when. */
  promise?: Pick<RecordedObservation, "owner" | "due">;
  /** What its source says to do. */
  advice?: string;
}

export const OTHER_FINDINGS = "other-findings";

const tagOf = (title: string, description = "") => controlsFor([{ title, description, advice: "" }])[0] ?? null;

/** A critical finding stays in view even where no control fits it. */
export const callsForAction = (finding: Finding) =>
  counts(finding) || (finding.state === "open" && !finding.fixed && finding.risk_level === "critical");

/** What makes a source the same one from draft to draft. */
export const identityOf = ({ kind, finding_id, observation_id, report_id, text }: ActionSource) =>
  observation_id ?? finding_id ?? (kind === "control" ? text.split(":")[0] : `${report_id} ${fold(text)}`);

const ofFinding = ({ id, title, control, risk_level, document_name, evidence, mitigation }: Finding): Ground => ({
  key: control ?? OTHER_FINDINGS,
  control,
  level: risk_level === "info" ? "low" : risk_level,
  source: { kind: "finding", finding_id: id, text: title, risk_level, place: sourceOf(document_name, evidence) },
  advice: mitigation,
});

function ofRun({ run_id, title, gaps, actions }: Evidence["runs"][number]): Ground[] {
  const sourceFor = (
    kind: "gap" | "agreed",
    { id, text, step_id, step_title, decision, behind }: RecordedObservation,
  ) => ({
    ...{ kind, text, run_id, behind, finding_id: null, observation_id: id },
    place: `“${title}”${step_title ? `, at “${step_title}”` : ""}`,
    ...(step_id && { step_id }),
    ...(step_title && { step_title }),
    ...(decision && { decision }),
  });
  return [
    ...gaps.map((gap): Ground => {
      // A gap that names no safeguard is one in how the room responded.
      const control = gap.control ?? tagOf(gap.text, gap.analysis) ?? "response-plan";
      return { key: control, control, level: "high", source: sourceFor("gap", gap) };
    }),
    ...actions.map((action): Ground => {
      const [control, { owner, due }] = [action.control ?? tagOf(action.text, action.analysis), action];
      return {
        key: control ?? action.id,
        control,
        level: "medium",
        source: sourceFor("agreed", action),
        promise: { owner, due },
      };
    }),
  ];
}

/** What is promised again a year later is the same action, on the later terms. */
function withRepeatsMerged(grounds: Ground[]): Ground[] {
  const merged = new Map<string | Ground, Ground>();
  for (const ground of grounds) {
    const words = ground.promise ? `${ground.control} ${fold(ground.source.text)}` : ground;
    merged.set(words, { ...ground, key: merged.get(words)?.key ?? ground.key });
  }
  return [...merged.values()];
}

const ofReport = ({ id, title, recommendations }: Evidence["imported"][number]) =>
  recommendations.map(({ text, risk_level, place }): Ground => {
    const control = tagOf(text);
    const source: ActionSource = {
      ...{ kind: "recommendation", text, finding_id: null, report_id: id },
      place: [title, placeOf(place)].filter(Boolean).join(", "),
    };
    const level = risk_level === "info" ? "low" : (risk_level ?? "medium");
    return { key: control ?? `${id} ${fold(text).slice(0, 200)}`, control, level, source };
  });

export function groundsIn({ findings, controls, runs, imported }: Evidence): Ground[] {
  const found = findings.filter(callsForAction).map(ofFinding);
  const covered = new Set(found.map(({ control }) => control));
  const lacking = controls
    .filter(({ id, state }) => (state === "missing" || state === "partial") && !covered.has(id))
    .map(({ id, state }): Ground => {
      const text = `${CONTROLS[id].name}: ${CONTROL_STATE_NAMES[state].toLowerCase()}`;
      const source: ActionSource = { kind: "control", finding_id: null, text, place: "Discovery" };
      return { key: id, control: id, level: state === "missing" ? "medium" : "low", source };
    });
  return [...withRepeatsMerged(runs.flatMap(ofRun)), ...found, ...imported.flatMap(ofReport), ...lacking];
}
