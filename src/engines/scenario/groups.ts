import { rankOf } from "../../model/risk-level.ts";
import type { StoryFinding } from "./brief.ts";

type Group = [StoryFinding, ...StoryFinding[]];

/** One that is fixed comes after all that are not, since the story tells a finding as a fact of today. */
export const byUrgency = (a: StoryFinding, b: StoryFinding) =>
  Number(a.fixed ?? false) - Number(b.fixed ?? false) || rankOf(a.riskLevel) - rankOf(b.riskLevel);

/** The findings of each control together. Both the groups and their members come most urgent first. */
export function groupsOf(findings: StoryFinding[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings.toSorted(byUrgency)) {
    const key = finding.control ?? finding.id;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}
