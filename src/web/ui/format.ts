import { capitalize, listWords, plural } from "../../model/text.ts";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const DATE_AND_TIME = {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
} as const;

export const formatDate = (instant: string) => DATE.format(new Date(instant));
/** Always with the zone, since colleagues and clients may be in others. */
export const formatDateAndTime = (instant: string, timeZone?: string) =>
  new Date(instant).toLocaleString(undefined, { ...DATE_AND_TIME, timeZone });

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(" ");
}

/** "in-progress" becomes "In Progress". */
export const labelOf = (value: string) => value.split(/[- ]/).map(capitalize).join(" ");
export const optionsOf = (values: readonly string[]) => values.map((value) => ({ value, label: labelOf(value) }));

/** "2 projects and 1 finding", leaving out what there is none of. */
export function listCounts(counts: Record<string, number>): string {
  return listWords(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : [])));
}

/** For a list that never changes its order, whose positions can serve as keys. */
export const numbered = <Item>(items: readonly Item[]) => [...items.entries()];
