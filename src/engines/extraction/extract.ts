import type { AnalysisSummary } from "../../model/document.ts";
import type { ExtractedFinding } from "../../model/finding.ts";
import { LIMITS } from "../../model/limits.ts";
import { shorten } from "../../model/text.ts";
import type { Block, Document } from "../reading/document.ts";
import type { Draft } from "./draft.ts";
import { legendOf } from "./legend.ts";
import { absorb, DraftIndex, detailOf, mergeRepeats } from "./merge.ts";
import { sectionFindings } from "./sections/section-findings.ts";
import { summarize } from "./summary.ts";
import { type FindingsTable, findingsTables } from "./tables/table-findings.ts";

export interface Analysis {
  findings: ExtractedFinding[];
  warnings: string[];
  summary: AnalysisSummary;
}

const LONGEST_QUOTE = 500;
const MOST_HOSTS = 1_000;

export function extractFindings(document: Document): Analysis {
  const legend = legendOf(document.blocks);
  const tables = findingsTables(document.blocks, legend);
  const isSheet = (block: Block) => block.kind === "table" && block.rows[0]?.number !== undefined;
  const listings = new Set<Block>(tables.filter(({ drafts }) => drafts.length > 1).map(({ table }) => table));
  const text = document.blocks.filter((block) => !listings.has(block) && !isSheet(block));
  const listed = tables.flatMap(({ drafts }) => drafts);
  const detailed = mergeRepeats(sectionFindings(text, listed, legend), { isTable: false });

  const findings = withTables(detailed, tables).map(findingOf);
  return { findings, warnings: document.warnings, summary: summarize(document, findings) };
}

/** Joins each table to what is known so far: a row fills in the finding that it restates, or is a finding of its own. */
function withTables(detailed: Draft[], tables: FindingsTable[]): Draft[] {
  const drafts = [...detailed];
  const index = new DraftIndex(drafts);
  const inFull = detailed.filter(detailOf).length;
  const fullness = ({ drafts: rows }: FindingsTable) => Math.max(...rows.slice(0, 20).map(detailOf), 0);
  // The fullest table goes first, so that a finding's place is the register and not a dashboard of it.
  for (const { table, isRegister, drafts: allRows } of tables.toSorted((a, b) => fullness(b) - fullness(a))) {
    const rows = mergeRepeats(allRows, { isTable: true });
    const taken = new Set<Draft>();
    const fresh = rows.filter((row) => {
      const known = index.find(row);
      if (!known || taken.has(known)) return true;
      taken.add(known);
      absorb(known, row);
      return false;
    });
    // Beside findings in full, a table that names none of them is a list of tests or of categories.
    const isUnrelated = inFull >= 3 && taken.size < rows.length / 3 && !(isRegister && rows.length > detailed.length);
    // With as many rows as there are findings, a row that matched none is a known finding in other words.
    const isRestatement = taken.size > 0 && rows.length <= detailed.length;
    if (table.sheet === undefined && (isUnrelated || isRestatement)) continue;
    for (const row of fresh) {
      drafts.push(row);
      index.add(row);
    }
  }
  return drafts;
}

function findingOf(draft: Draft): ExtractedFinding {
  const rating = draft.rating ?? draft.impliedRating;
  const { quote, ...place } = draft.evidence;
  const short = (text: string | undefined) => (text ? shorten(text, LIMITS.nameLength) : null);
  return {
    title: shorten(draft.title, LIMITS.nameLength),
    description: shorten(draft.description),
    risk_level: rating?.level ?? "medium",
    rating: short(rating?.written),
    mitigation: shorten(draft.advice),
    origin: "reported",
    mitigation_origin: draft.advice ? "document" : "suggested",
    evidence: { quote: shorten(quote, LONGEST_QUOTE).replace(/…$/, ""), ...place },
    reference: short(draft.reference),
    hosts: [...new Set(draft.hosts)].slice(0, MOST_HOSTS).map((host) => shorten(host, LIMITS.nameLength)),
    fixed: draft.fixed,
    existing_controls: draft.existingControls ? shorten(draft.existingControls) : null,
    residual_rating: short(draft.residualRating),
  };
}
