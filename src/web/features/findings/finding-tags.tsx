import type { Finding } from "../../../model/finding.ts";
import { isUnrated } from "../../../model/finding-counts.ts";
import { Tag } from "../../ui/badge.tsx";
import { labelOf } from "../../ui/format.ts";

/** What sets a finding apart from one that a document reports, rates and leaves open. */
export function FindingTags({ finding }: { finding: Finding }) {
  const tags = [
    finding.state !== "open" && labelOf(finding.state),
    finding.origin === "inferred" && "Inferred by Muster",
    finding.found_by_model && "Found by language model",
    isUnrated(finding) && "Unrated",
    finding.fixed && "Marked fixed",
    finding.merged_count > 0 && `+${finding.merged_count} merged`,
  ];
  return tags.map((tag) => tag && <Tag key={tag}>{tag}</Tag>);
}

export const mitigationLabel = ({
  mitigation,
  mitigation_origin,
}: Pick<Finding, "mitigation" | "mitigation_origin">) =>
  mitigation && mitigation_origin === "suggested" ? "Mitigation, suggested by Muster" : "Mitigation";
