import { CONTROLS } from "../../content/controls/catalogue.ts";
import { QUESTIONS } from "../../content/questions.ts";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { ANSWER_NAMES, type Answers } from "../../model/discovery.ts";
import type { ExtractedFinding } from "../../model/finding.ts";
import { inOwnWords } from "../extraction/own-wording.ts";

const ONE_LOWER = { high: "medium", medium: "low" } as const;

/** A finding for each No and each Partly, whose evidence is the answer. */
export function findingsOfAnswers(answers: Answers): ExtractedFinding[] {
  return CONTROL_IDS.flatMap((control): ExtractedFinding | [] => {
    const { answer, note } = answers[control] ?? {};
    if (answer !== "no" && answer !== "partly") return [];
    const [{ ask, gap, level }, { name, explanation, fix }] = [QUESTIONS[control], CONTROLS[control]];
    const lack = answer === "no" ? "this is not in place" : "this is only partly in place";
    return inOwnWords({
      title: answer === "no" ? gap : `${name}: only partly in place`,
      description: [`The questionnaire says that ${lack}. The goal: ${explanation}`, note && `Note: ${note}`]
        .filter(Boolean)
        .join("\n\n"),
      risk_level: answer === "no" ? level : ONE_LOWER[level],
      mitigation: fix,
      origin: "reported",
      evidence: { quote: `${ask} ${ANSWER_NAMES[answer]}. ${note}`.trim(), source: "Questionnaire", question: control },
      control,
    });
  });
}
