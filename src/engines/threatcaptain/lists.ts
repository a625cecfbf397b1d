import { LIMITS } from "../../model/limits.ts";
import type { ReportEntry } from "../../model/report.ts";
import { fold, plural } from "../../model/text.ts";
import { type Entry, tidyEntry } from "./entry.ts";
import { type List, listOf } from "./list-labels.ts";

/** One list's entries, each once, as far as the limit. */
export function settleList(list: List, all: Entry[]): { entries: ReportEntry[]; warnings: string[] } {
  const tidied = all.flatMap((entry) => (listOf(entry.under) === list && tidyEntry(entry)) || []);
  const open = new Map<string, ReportEntry>();
  for (const { entry, isClosed } of tidied) {
    if (!isClosed && !open.has(fold(entry.text))) open.set(fold(entry.text), entry);
  }
  const closed = tidied.filter(({ isClosed }) => isClosed).length;
  const noun = list.slice(0, -1);
  const warnings = [
    tidied.length === 0 && `No ${list} were found.`,
    closed > 0 && `Left out: ${plural(closed, noun)} that the file marks as done.`,
    open.size > LIMITS.reportEntries &&
      `The file lists ${plural(open.size, noun)}. Only the first ${LIMITS.reportEntries} were read.`,
  ];
  return {
    entries: [...open.values()].slice(0, LIMITS.reportEntries),
    warnings: warnings.filter((warning) => warning !== false),
  };
}
