import type { Evidence } from "./finding.ts";

/** Where in its document a finding stands, such as "page 7" or "Risks, row 12". */
export function placeOf({ page, sheet, row }: Partial<Evidence>): string {
  return [page && `page ${page}`, sheet, row && `row ${row}`].filter(Boolean).join(", ");
}

export function sourceOf(documentName: string | null, evidence: Evidence | null): string {
  return [documentName ?? "Added by hand", evidence && placeOf(evidence)].filter(Boolean).join(", ");
}
