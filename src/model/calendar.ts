// A day is written "2027-03-31", and belongs to no time zone.

export const DAY_MS = 24 * 60 * 60_000;

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** February 29 gives February 28. */
export const yearAfter = (day: string) => `${Number(day.slice(0, 4)) + 1}${day.slice(4).replace("-02-29", "-02-28")}`;

export const daysBetween = (from: string, to: string) => Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

/** Making one takes as long as a hundred uses. */
const DAY_FORMATS = new Map<string, Intl.DateTimeFormat>();

/** The day on which an instant falls in that zone, or else in this computer's. */
export function dayIn(instant: string | Date, timeZone?: string | null): string {
  const date = new Date(instant);
  if (!timeZone) return new Date(Number(date) - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const format = DAY_FORMATS.get(timeZone) ?? new Intl.DateTimeFormat("en-CA", { timeZone });
  DAY_FORMATS.set(timeZone, format);
  return format.format(date);
}

const LONG = new Intl.DateTimeFormat("en-US", { dateStyle: "long", timeZone: "UTC" });
const SHORT = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });

/** "March 31, 2027". */
export const longDay = (day: string) => LONG.format(new Date(day));
/** "Mar 31, 2027". */
export const shortDay = (day: string) => SHORT.format(new Date(day));
