import { GAPS } from "../../../content/plan-elements.ts";
import type { Evidence, ExtractedFinding } from "../../../model/finding.ts";
import type { Passage } from "../../../model/passage.ts";
import { REQUIRED_ELEMENTS, type RequiredElement } from "../../../model/plan-element.ts";
import { inOwnWords } from "../own-wording.ts";

/**
 * A finding for each element that none of the passages holds. What is missing cannot be quoted, so
 * the evidence is the title of the plan that should have held it.
 */
export function gapsIn(passages: Passage[], planTitle: Evidence): Map<RequiredElement, ExtractedFinding> {
  const missing = REQUIRED_ELEMENTS.filter((element) => !passages.some((passage) => passage.element === element));
  return new Map(missing.map((element) => [element, findingOf(element, planTitle)]));
}

function findingOf(element: RequiredElement, evidence: Evidence): ExtractedFinding {
  const { title, missing, consequence, fix, level, control } = GAPS[element];
  return inOwnWords({
    title,
    description: `Muster found nothing in the documents that ${missing}. ${consequence}`,
    risk_level: level,
    mitigation: fix,
    origin: "inferred",
    evidence,
    control,
  });
}
