import { CONTROLS } from "../../content/controls/catalogue.ts";
import { THREAT_FACTS } from "../../content/threats.ts";
import type { RiskLevel } from "../../model/risk-level.ts";
import { listWords, plural, shorten } from "../../model/text.ts";
import { THREATS, type Threat } from "../../model/threat.ts";
import type { StoryFinding } from "./brief.ts";
import { groupsOf } from "./groups.ts";

const WEIGHTS: Record<RiskLevel, number> = { critical: 8, high: 4, medium: 2, low: 1, info: 0 };
const MOST = 3;

/**
 * The threats that these findings most expose a firm to, the likeliest first. Each control counts once, by its worst
 * finding, and for less the more threats it bears on. The sum is weighed by how common the threat is.
 */
export function recommendThreats(findings: StoryFinding[]): { threat: Threat; why: string }[] {
  const gaps = groupsOf(findings.filter(({ fixed }) => !fixed)).flatMap((group) => {
    const [{ control, riskLevel, title }] = group;
    if (!control || WEIGHTS[riskLevel] === 0) return [];
    const { threats } = CONTROLS[control];
    return [{ title, threats, count: group.length, weight: WEIGHTS[riskLevel] / Math.sqrt(threats.length) }];
  });
  return THREATS.map((threat) => {
    const open = gaps.filter(({ threats }) => threats.includes(threat)).sort((a, b) => b.weight - a.weight);
    const exposure = open.reduce((sum, { weight }) => sum + weight, 0);
    return { threat, open, score: exposure * Math.sqrt(THREAT_FACTS[threat].frequency.value) };
  })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST)
    .map(({ threat, open }) => {
      const count = open.reduce((sum, gap) => sum + gap.count, 0);
      const worst = listWords(open.slice(0, 2).map(({ title }) => `“${shorten(title, 80).replace(/\.$/, "")}”`));
      return {
        threat,
        why: `${plural(count, "finding")} ${count === 1 ? "bears" : "bear"} on it${count > 2 ? ", above all" : ":"} ${worst}.`,
      };
    });
}
