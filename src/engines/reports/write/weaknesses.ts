import { CONTROLS } from "../../../content/controls/catalogue.ts";
import type { Finding } from "../../../model/finding.ts";
import { brief, plural } from "../../../model/text.ts";
import { muted } from "../blocks.ts";
import type { Text } from "../model.ts";

// How the discovery document and the board's briefing both count and name what was found.

export const weaknessesAmong = (findings: Finding[]) =>
  findings.filter(({ fixed, risk_level }) => !fixed && risk_level !== "info");

type Kindred = [worst: Finding, ...Finding[]];

/** Those of one control together, so that twenty missing updates do not crowd out all else. The order is kept. */
export function byControl(findings: Finding[]): Kindred[] {
  const groups = new Map<string, Kindred>();
  for (const finding of findings) {
    const key = finding.control ?? finding.id;
    if (groups.has(key)) groups.get(key)?.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}

/** The safeguard comes first, since a tester's title may mean nothing to a board. */
export function weaknessName([{ title, control }, ...others]: Kindred): Text {
  if (!control) return brief(title);
  const example = `“${brief(title, 70)}”`;
  return [
    CONTROLS[control].name,
    muted(`\n${others.length > 0 ? `${plural(others.length + 1, "finding")}, such as ${example}` : example}`),
  ];
}
