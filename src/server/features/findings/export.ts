import { setImmediate } from "node:timers/promises";
import { CONTROLS } from "../../../content/controls/catalogue.ts";
import type { Finding, FindingFilter } from "../../../model/finding.ts";
import { isUnrated } from "../../../model/finding-counts.ts";
import { placeOf } from "../../../model/place.ts";
import { capitalize } from "../../../model/text.ts";
import { batches } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";
import { type SheetColumn, type SheetFormat, spreadsheetOf } from "../../platform/spreadsheet.ts";
import { findingsById, idsMatching } from "./queries.ts";

const ORIGINS = { reported: "Reported", inferred: "Inferred by Muster", manual: "Added by hand" };
const MITIGATION_ORIGINS = { document: "The document", suggested: "Suggested by Muster", manual: "Written by hand" };

// Scripts read these headers: add columns at the end, and rename none.
const COLUMNS: SheetColumn<Finding>[] = [
  { header: "Title", width: 42, value: (each) => each.title },
  { header: "Risk level", width: 12, value: (each) => capitalize(each.risk_level) },
  { header: "Description", width: 70, value: (each) => each.description },
  { header: "Mitigation", width: 60, value: (each) => each.mitigation },
  {
    header: "Mitigation from",
    width: 20,
    value: (each) => each.mitigation && MITIGATION_ORIGINS[each.mitigation_origin],
  },
  { header: "Control", width: 28, value: (each) => each.control && CONTROLS[each.control].name },
  { header: "NIST CSF 2.0", width: 16, value: (each) => each.control && CONTROLS[each.control].csf.join(", ") },
  {
    header: "Status",
    width: 12,
    value: (each) => (each.state === "open" && each.fixed ? "Fixed" : capitalize(each.state)),
  },
  { header: "Origin", width: 18, value: (each) => ORIGINS[each.origin] },
  { header: "Document", width: 28, value: (each) => each.document_name ?? each.evidence?.source },
  { header: "Place", width: 16, value: (each) => each.evidence && placeOf(each.evidence) },
  { header: "Reference", width: 14, value: (each) => each.reference },
  {
    header: "Rating as written",
    width: 20,
    value: (each) => each.rating ?? (isUnrated(each) ? "Unrated" : ""),
  },
  { header: "Residual rating", width: 18, value: (each) => each.residual_rating },
  { header: "Existing controls", width: 40, value: (each) => each.existing_controls },
  { header: "Affected systems", width: 28, value: (each) => each.hosts.join(", ") },
  { header: "Quote", width: 50, value: (each) => each.evidence?.quote },
  { header: "Muster ID", width: 38, value: (each) => each.id },
];

/** The most severe first. */
export async function exportFindings(scope: Scope, format: SheetFormat, filter: FindingFilter) {
  const ids = await idsMatching(scope, filter);
  async function* rows() {
    for (const batch of batches(ids, 200)) {
      const findings = await findingsById(scope, batch);
      yield batch.flatMap((id) => findings.get(id) ?? []);
      await setImmediate();
    }
  }
  return spreadsheetOf(format, "Findings", COLUMNS, rows());
}
