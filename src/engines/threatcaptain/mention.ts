import { CURRENCY, MULTIPLE } from "../../model/amounts.ts";
import { placeOf } from "../../model/place.ts";
import type { ReportEntry } from "../../model/report.ts";
import { shorten, unbroken } from "../../model/text.ts";
import type { Label } from "./labels.ts";

export type Place = ReportEntry["place"];

/** A label and its value, wherever the file has them. */
export interface Mention extends Label {
  label: string;
  value: string;
  place: Place;
  /** The sentence it was read from, where it has no label of its own. */
  sentence?: string;
}

const UNIT = new RegExp(`^(${CURRENCY})? ?(%|percent|${MULTIPLE})? ?(${CURRENCY})?$`, "i");

/** Some files keep a figure's unit in a cell or under a key of its own. */
export function withUnit(value: string, unit = ""): string {
  const [match, before, measure, after] = UNIT.exec(unit) ?? [];
  return match && /^[\d.,' ]+$/.test(value) ? [before, value, measure, after].filter(Boolean).join(" ") : value;
}

export function quoteOf({ label, value, sentence, place }: Mention): string {
  const words = shorten(unbroken(sentence ?? `${label.replace(/:$/, "")}: ${value}`), 200);
  return placeOf(place) ? `“${words}” (${placeOf(place)})` : `“${words}”`;
}
