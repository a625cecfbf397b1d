import { bareRating } from "../extraction/ratings.ts";
import { type Entry, namesSeveral, splitList } from "./entry.ts";
import { listOf, type Part, partOf } from "./list-labels.ts";
import type { Place } from "./mention.ts";

export interface Column {
  name: string;
  isList: boolean;
  part?: Part;
}

export const columnsOf = (header: string[]): Column[] =>
  header.map((name) => ({ name, isList: listOf(name) !== undefined, part: partOf(name) }));

const isWording = (text: string) =>
  /\p{L}{2}/u.test(text) && !/^\S+\d$/.test(text) && !bareRating(text) && !listOf(text);

/** With no header to go by, the first words are the entry, a further sentence describes it, and a rating rates it. */
export function plainEntry(under: string, cells: string[], place: Place): Entry {
  const [title = "", ...others] = cells.filter(isWording);
  const detail = others.find((text) => text.split(" ", 3).length === 3);
  return { under, title, detail, level: cells.find(bareRating), place };
}

/** "Gaps" over "no backups; no training" is two entries, unless one rating or description says that it is one. */
export const separated = (entry: Entry): Entry[] =>
  namesSeveral(entry.under) && !entry.level && !entry.detail
    ? splitList(entry.title).map((title) => ({ ...entry, title }))
    : [entry];

/** A row may hold a gap and its recommendation. Its rating and its status are then the gap's. */
export function headedEntries(under: string | undefined, columns: Column[], cells: string[], place: Place): Entry[] {
  const part = (wanted: Part) => cells.find((text, index) => text && columns[index]?.part === wanted);
  const parts = { detail: part("detail"), level: part("level"), status: part("status") };
  const listed = cells.flatMap((title, index) =>
    columns[index]?.isList ? { under: columns[index].name, title, place } : [],
  );
  const title = part("title") ?? parts.detail;
  if (under && listed.length === 0)
    return [{ ...parts, under, title: title ?? plainEntry(under, cells, place).title, place }];
  if (under && title && listed.every((entry) => listOf(entry.under) !== listOf(under)))
    return [{ ...parts, under, title, place }, ...listed];
  const subject = listed.find((entry) => listOf(entry.under) === "gaps") ?? listed[0];
  return listed.flatMap((entry) => (entry.title ? separated({ ...entry, ...(entry === subject && parts) }) : []));
}

/** Lists set side by side on a page come as one row, each cell with its own heading. */
export function cardEntries(cells: string[], place: Place): Entry[] {
  return cells.flatMap((text) => {
    const [under = "", ...titles] = text.split("\n");
    return titles.length > 0 && listOf(under) ? titles.map((title) => ({ under, title, place })) : [];
  });
}
