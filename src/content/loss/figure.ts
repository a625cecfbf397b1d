import type { Assumption } from "../../model/estimate.ts";

/** A number, and where it comes from. */
export interface Figure extends Pick<Assumption, "value" | "basis" | "note"> {
  source?: string;
}

/** The source gives this very number. */
export const published = (value: number, note: string, source: string): Figure => ({
  value,
  basis: "published",
  note,
  source,
});

/** Worked out from the source's numbers, as the note says. */
export const derived = (value: number, note: string, source: string): Figure => ({
  value,
  basis: "derived",
  note,
  source,
});

/** Muster's own choice. A source here is only what the choice was guided by. */
export const assumed = (value: number, note = "", source?: string): Figure => ({
  value,
  basis: "assumed",
  note,
  source,
});
