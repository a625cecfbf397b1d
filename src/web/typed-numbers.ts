import { readAmount, readDecimal } from "../model/amounts.ts";
import type { Unit } from "../model/assumption-rules.ts";

const isPercent = (unit: Unit) => unit === "share" || unit === "per-year";
const isWhole = (unit: Unit) => unit === "dollars" || unit === "count";

/** The number in a field: null if it is blank, and NaN if it holds something else. A share is typed as a percentage. */
export function readTyped(text: string, unit: Unit): number | null {
  if (text.trim() === "") return null;
  if (isWhole(unit)) return Math.round(readAmount(text));
  return isPercent(unit) ? Number((readDecimal(text.replace(/%\s*$/, "")) / 100).toPrecision(12)) : readDecimal(text);
}

/** What a field shows for a number, such that `readTyped` gives the number back. */
export function asTyped(value: number | null | undefined, unit: Unit): string {
  if (typeof value !== "number") return "";
  const shown = isPercent(unit) ? value * 100 : value;
  return shown.toLocaleString("en-US", { maximumSignificantDigits: 12, useGrouping: isWhole(unit) });
}
