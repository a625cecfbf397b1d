import { DAY_MS } from "./calendar.ts";

/** How far the zone's clocks are ahead of UTC at that moment. */
function offsetMs(at: number, timeZone: string): number {
  const text = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }).format(at);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(text) ?? [];
  return (sign === "+" ? 1000 : -1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** What a clock in the zone shows at the instant, as "2027-03-01T09:00". */
export function clockAt(instant: string, timeZone: string): string {
  const at = Date.parse(instant);
  return new Date(at + offsetMs(at, timeZone)).toISOString().slice(0, 16);
}

/**
 * When a clock in the zone shows that time, or null if it is no time. As in calendars (RFC 5545, 3.3.5),
 * a time that comes twice is the first, and one that the clocks skip is moved on by the gap.
 */
export function instantOf(clock: string, timeZone: string): string | null {
  const shown = /^\d{4}-/.test(clock) ? Date.parse(`${clock}Z`) : Number.NaN;
  if (Number.isNaN(shown)) return null;
  const byOldOffset = shown - offsetMs(shown - DAY_MS, timeZone);
  const byNewOffset = shown - offsetMs(shown + DAY_MS, timeZone);
  const exact = [byOldOffset, byNewOffset].find((at) => at + offsetMs(at, timeZone) === shown);
  return new Date(exact ?? byOldOffset).toISOString();
}

/** Such as "Central Daylight Time". */
export function zoneName(timeZone: string, instant: string | null): string | undefined {
  return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: instant ? "long" : "longGeneric" })
    .formatToParts(instant ? new Date(instant) : undefined)
    .find(({ type }) => type === "timeZoneName")?.value;
}

/** This computer's. */
export const ownZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;
