import { suggestedFix } from "../../../engines/extraction/findings.ts";
import type { Finding } from "../../../model/finding.ts";

/** A suggested mitigation follows the finding's control and level. A plan's gap has a suggestion of its own. */
export function withSuggestion<
  Some extends Pick<Finding, "control" | "risk_level" | "origin" | "mitigation" | "mitigation_origin">,
>(finding: Some): Some {
  if (finding.mitigation_origin !== "suggested" || finding.origin === "inferred") return finding;
  return { ...finding, mitigation: suggestedFix(finding) };
}
