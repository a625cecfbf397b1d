import { CONTROL_IDS, type ControlId } from "../../model/control-ids.ts";
import {
  type Answer,
  type Answers,
  type ClientControl,
  CONTROL_STATE_NAMES,
  type ControlState,
} from "../../model/discovery.ts";
import { rankOf } from "../../model/risk-level.ts";
import { evidenceIn, type KnownFinding, type Said, showsAbsence } from "./evidence.ts";

export type { KnownFinding };

export interface Settlement {
  state: ControlState;
  /** What the evidence said at the time: a state, or "conflict". */
  verdict: string;
}

/** "Missing security update" is one flaw in a practice, and does not show that the practice is absent. */
const SEEN_BY_INSTANCE: ControlId[] = [
  "patching",
  "supported-systems",
  "secure-configuration",
  "cloud-configuration",
  "application-security",
  "encrypted-connections",
];

const STATE_OF_ANSWER = { yes: "in-place", partly: "partial", no: "missing", "dont-know": undefined } as const;

/** One state for each control, from the client's answers, its findings and what the consultant has settled. */
export function controlStates(
  findings: KnownFinding[],
  answers: Answers,
  settlements: Partial<Record<ControlId, Settlement>>,
): (ClientControl & { verdict: string })[] {
  const { statements, against, closedAnswers } = evidenceIn(findings);
  return CONTROL_IDS.map((id) => {
    const answer = answers[id]?.answer ?? null;
    const answer_counts = !(closedAnswers.has(id) && (answer === "no" || answer === "partly"));
    const said = statements.filter(({ control }) => control === id);
    const weaknesses = against.filter(({ control }) => control === id);
    const { proposed, conflict } = propose(id, answer_counts ? answer : null, said, weaknesses);

    const [settlement, verdict] = [settlements[id], conflict ? "conflict" : proposed];
    const isOvertaken =
      settlement && settlement.verdict !== verdict && settlement.state !== verdict && verdict !== "unknown";
    const overtaken = `Since you settled this, the evidence has changed. It now suggests: ${CONTROL_STATE_NAMES[proposed].toLowerCase()}.`;
    const [worst] = weaknesses;
    return {
      id,
      state: settlement?.state ?? proposed,
      proposed,
      settled: settlement !== undefined,
      conflict: settlement ? (isOvertaken ? overtaken : null) : conflict,
      answer,
      answer_counts,
      statements: said.slice(0, 3).map(({ control: _, ...statement }) => statement),
      finding_count: weaknesses.length,
      worst_finding: worst ? { id: worst.id, title: worst.title, risk_level: worst.risk_level } : null,
      verdict,
    };
  });
}

function propose(id: ControlId, answer: Answer | null, said: Said[], weaknesses: KnownFinding[]) {
  const serious = weaknesses.filter(({ risk_level }) => rankOf(risk_level) <= rankOf("medium"));
  const isAbsent = !SEEN_BY_INSTANCE.includes(id) && serious.some(showsAbsence);
  const isDisputed = serious.length > 0 || (!SEEN_BY_INSTANCE.includes(id) && weaknesses.some(showsAbsence));
  const stated = said[0] && (said[0].is_partial ? "partial" : "in-place");
  const answered = answer ? STATE_OF_ANSWER[answer] : undefined;

  const conflict =
    (stated && answered === "missing" && "A document says that this is in place, but the answer was No.") ||
    (stated === "in-place" &&
      answered === "partial" &&
      "A document says that this is in place, but the answer was Partly.") ||
    (stated === "partial" &&
      answered === "in-place" &&
      "The answer was Yes, but a document says that only part is in place.") ||
    (answered === "in-place" && isDisputed && "The answer was Yes, but there is an open finding against it.") ||
    (stated === "in-place" &&
      isDisputed &&
      "A document says that this is in place, but there is an open finding against it.") ||
    null;
  const fromFindings = isAbsent ? "missing" : weaknesses.length > 0 ? "partial" : "unknown";
  const proposed: ControlState = conflict ? "partial" : (answered ?? stated ?? fromFindings);
  return { proposed, conflict };
}
