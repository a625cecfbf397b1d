import type { ColumnMapping } from "../../model/column-mapping.ts";
import { shorten } from "../../model/text.ts";
import type { Block, Document } from "../reading/document.ts";
import type { Draft } from "./draft.ts";
import { findingsOf } from "./findings.ts";
import { legendOf } from "./legend.ts";
import { abridgesHost, absorb, DraftIndex, detailOf, mayRestate, mergeRepeats } from "./merge.ts";
import { sectionFindings } from "./sections/section-findings.ts";
import { mappingFor, samplesOf } from "./tables/mappings.ts";
import { type FindingsTable, findingsTables } from "./tables/table-findings.ts";
import { addTreatments } from "./tables/treatments.ts";

/** The findings that a document reports, in its tables and in its text. */
export function extractFindings({ blocks, pages }: Document, mappings: ColumnMapping[] = []) {
  const legend = legendOf(blocks);
  const tables = findingsTables(blocks, legend, mappings);
  const listings = new Set<Block>(
    tables.filter(({ drafts, isRegister }) => drafts.length > (isRegister ? 0 : 1)).map(({ table }) => table),
  );
  const isText = (block: Block) =>
    block.kind === "paragraph" ||
    (block.rows[0]?.number === undefined && !listings.has(block) && !mappingFor(block, mappings));
  const listed = tables.flatMap(({ drafts }) => drafts);
  const detailed = mergeRepeats(sectionFindings(blocks.filter(isText), listed, legend), { isTable: false });
  const { drafts, leftOut } = withTables(detailed, tables);
  addTreatments(drafts, blocks);

  const warnings = leftOut
    .slice(0, 5)
    .map(
      ({ title }) =>
        `A summary table lists “${shorten(title, 100)}”, which matches no finding in the text. It was left out.`,
    );
  return { findings: findingsOf(drafts, pages), tables: samplesOf(blocks, tables, mappings), legend, warnings };
}

/** Joins each table to what is known so far: a row fills in the finding that it restates, or is a finding of its own. */
function withTables(detailed: Draft[], tables: FindingsTable[]) {
  const drafts = [...detailed];
  const leftOut: Draft[] = [];
  const index = new DraftIndex(drafts);
  const inFull = detailed.filter(detailOf).length;
  const fullness = ({ drafts: rows }: FindingsTable) => Math.max(...rows.slice(0, 20).map(detailOf), 0);
  // The fullest table goes first, so that a finding's place is the register and not a dashboard of it.
  for (const { table, isRegister, isMapped, drafts: allRows } of tables.toSorted((a, b) => fullness(b) - fullness(a))) {
    const rows = mergeRepeats(allRows, { isTable: true });
    const taken = new Set<Draft>();
    const fresh = rows.filter((row) => {
      const known = index.find(row);
      if (!known || taken.has(known)) return true;
      taken.add(known);
      absorb(known, abridgesHost(row, known) ? { ...row, hosts: [] } : row);
      return false;
    });
    // Beside findings in full, a table that names none of them is a list of tests or of categories.
    const isUnrelated = inFull >= 3 && taken.size < rows.length / 3 && !(isRegister && rows.length > detailed.length);
    // With as many rows as there are findings, a row that matched none is a known finding in other words.
    const isRestatement = taken.size > 0 && rows.length <= detailed.length;
    if (table.sheet === undefined && !isMapped && (isUnrelated || isRestatement)) {
      const others = drafts.filter((draft) => !taken.has(draft));
      if (!isUnrelated) leftOut.push(...fresh.filter((row) => !others.some((other) => mayRestate(row, other))));
      continue;
    }
    for (const row of fresh) {
      drafts.push(row);
      index.add(row);
    }
  }
  return { drafts, leftOut };
}
