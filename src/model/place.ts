import type { Evidence } from "./finding.ts";
import { listWords } from "./text.ts";

/** Where in its document a finding stands, such as "page 7" or "Risks, row 12". */
export function placeOf({ page, sheet, row }: Partial<Evidence>): string {
  return [page && `page ${page}`, sheet, row && `row ${row}`].filter(Boolean).join(", ");
}

export function sourceOf(documentName: string | null, evidence: Evidence | null): string {
  return [documentName ?? evidence?.source ?? "Added by hand", evidence && placeOf(evidence)]
    .filter(Boolean)
    .join(", ");
}

/** "page 3", or "pages 1–4 and 9". */
export function namePages(numbers: number[]): string {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  const spans = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
  const shown = spans.length > 8 ? [...spans.slice(0, 7), "others"] : spans;
  return `${numbers.length === 1 ? "page" : "pages"} ${listWords(shown)}`;
}
