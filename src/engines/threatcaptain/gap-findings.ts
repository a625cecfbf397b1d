import type { ExtractedFinding } from "../../model/finding.ts";
import type { ReportEntry } from "../../model/report.ts";
import { capitalize } from "../../model/text.ts";
import type { Draft } from "../extraction/draft.ts";
import { findingsOf } from "../extraction/findings.ts";
import { titleFrom } from "../extraction/titles.ts";

function draftOf({ text, risk_level, place }: ReportEntry, recommendations: ReportEntry[]): Draft {
  const beside =
    place.row && recommendations.find((each) => each.place.row === place.row && each.place.sheet === place.sheet);
  const [headline = "", ...detail] = text.trim().split(/\r?\n/);
  const title = titleFrom(headline) || headline;
  return {
    title,
    description: (title === headline && detail.join("\n").trim()) || text,
    rating: risk_level ? { level: risk_level, written: capitalize(risk_level) } : undefined,
    advice: beside ? beside.text : "",
    hosts: [],
    fixed: false,
    quote: text,
    place: {},
  };
}

/** A finding for each gap. Its first line is the title, and any others describe it. A recommendation in its row is its advice. */
export function findingsOfGaps(
  gaps: ReportEntry[],
  source: string,
  recommendations: ReportEntry[] = [],
): ExtractedFinding[] {
  return findingsOf(
    gaps.map((gap) => draftOf(gap, recommendations)),
    undefined,
  ).map((finding, index) => ({
    ...finding,
    evidence: { ...finding.evidence, source, ...gaps[index]?.place },
  }));
}
