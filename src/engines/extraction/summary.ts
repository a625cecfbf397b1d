import type { AnalysisSummary } from "../../model/document.ts";
import type { ExtractedFinding } from "../../model/finding.ts";
import { RISK_LEVELS } from "../../model/risk-level.ts";
import { capitalize, plural, shorten } from "../../model/text.ts";
import type { Document } from "../reading/document.ts";

const TITLES_PER_LEVEL = 12;

/** A short account of one analysis, with a section for each level that occurs. */
export function summarize(document: Document, findings: ExtractedFinding[]): AnalysisSummary {
  const levels = RISK_LEVELS.map((level) => ({
    level,
    titles: findings.filter((each) => each.risk_level === level).map((each) => each.title),
  })).filter(({ titles }) => titles.length > 0);
  const counts = levels.map(({ level, titles }) => `${titles.length} ${level}`).join(", ");
  return {
    title: titleOf(document),
    summary:
      findings.length > 0
        ? `${plural(findings.length, "finding")}: ${counts}.`
        : "Muster found no findings reported in this document.",
    sections: levels.map(({ level, titles }) => {
      const more = titles.length > TITLES_PER_LEVEL ? [`and ${titles.length - TITLES_PER_LEVEL} more`] : [];
      return {
        title: `${capitalize(level)} findings`,
        content: [...titles.slice(0, TITLES_PER_LEVEL), ...more].join("\n"),
      };
    }),
  };
}

/** The largest words near the start. */
function titleOf({ blocks }: Document): string {
  const opening = blocks.slice(0, 8).filter((block) => block.kind === "paragraph");
  const [largest] = opening
    .filter(({ text, page = 1 }) => page === 1 && text.length < 200)
    .sort((a, b) => b.style.size - a.style.size);
  return shorten(largest?.text ?? "Analysis results", 120);
}
