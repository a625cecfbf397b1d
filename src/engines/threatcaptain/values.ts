import { CURRENCY, DIGITS, MULTIPLE, readAmount, readDecimal } from "../../model/amounts.ts";
import { PLAIN_LEVEL_WORD } from "../extraction/ratings.ts";
import { type Figure, plainWords } from "./labels.ts";

export interface Value {
  number: number;
  /** What a score is out of. */
  scale?: number;
  /** What had to be assumed, as the end of a sentence. */
  doubt?: string;
  /** The words after it. */
  note: string;
}

export const LONGEST_VALUE = 120;
export const SUM = `(?:${CURRENCY} ?){0,2}[-−]?${DIGITS}(?: ?${MULTIPLE})?(?:\\.? ?${CURRENCY})?`;
export const PERCENT = " ?(?:%|percent\\b|per cent\\b)";
const DECIMAL = String.raw`-?(?:\d+(?:[.,]\d+)?|\.\d+)`;

const OPENING = new RegExp(
  `^(?:${PLAIN_LEVEL_WORD}(?: risk)?[ (:,–—-]+|(?:about|around|roughly|approx\\w*\\.?|[~≈]) ?)`,
  "i",
);
const BOUND = /^(?:[<>≤≥]|(?:up to|over|under|at least|more than|less than) ) ?/i;
/** A bare number is a figure only if nothing but a remark follows it: "12 months" is none. */
const REMARK = new RegExp(`^[.)*]*$|^[ ,(–—-]+${PLAIN_LEVEL_WORD}\\b|^ ?\\(|^ points`, "i");

const rangeOf = (one: string) => new RegExp(`^(${one})(?: ?(?:[-–—]|to|and) ?(${one}))?`, "i");
const [SUMS, SHARES, SCORES] = [rangeOf(`[-−]?${SUM}`), rangeOf(`${DECIMAL}(?:${PERCENT})?`), rangeOf(DECIMAL)];
const MULTIPLE_WORD = new RegExp(`(?<![a-z])${MULTIPLE}`, "i");

type Read = (text: string, label: string) => (Omit<Value, "note"> & { written: string }) | undefined;

const middle = (low: number, high: number) =>
  low === high ? { number: low } : { number: (low + high) / 2, doubt: "is a range, so its middle was taken" };

const readCost: Read = (text, label) => {
  const [written, low = "", high = low] = SUMS.exec(text) ?? [];
  if (!written) return undefined;
  const unit = MULTIPLE_WORD.exec(plainWords(label).replace(/\b000s?\b/, "k"))?.[0];
  const sumOf = (sum: string, multiple: string | undefined) =>
    readAmount(multiple && !MULTIPLE_WORD.test(sum) ? sum.replace(/\d(?=\D*$)/, `$&${multiple} `) : sum);
  // In "$1–2M" the first figure borrows the second's millions.
  const shared = readAmount(low) < 1_000 ? MULTIPLE_WORD.exec(high)?.[0] : undefined;
  return { written, ...middle(sumOf(low, shared ?? unit), sumOf(high, unit)) };
};

const readProbability: Read = (text, label) => {
  // "Likelihood (1–5)" is a rating.
  if (/\b1 ?[-–] ?(5|10)\b/.test(label)) return undefined;
  const [odds, cases, total] =
    /^(\d+)[ -](?:in|out of)[ -](\d+(?:,\d{3})*(?:\.\d+)?)/i.exec(text.replace(/^one\b/i, "1")) ?? [];
  if (odds) return { written: text, number: Number(cases) / Number(total?.replaceAll(",", "")) };
  const [written, low = "", high = low] = SHARES.exec(text) ?? [];
  if (!written) return undefined;
  const [from, to] = [low, high].map((share) => readDecimal(share.replace(/[ %a-z]+$/i, ""))) as [number, number];
  const isPercent = /%|per ?cent|pct/i.test(written + label);
  const divisor = isPercent || to > 1 ? 100 : 1;
  const doubt = isPercent || to < 1 ? undefined : `has no percent sign, and was taken as ${(to * 100) / divisor}%`;
  return { written, doubt, ...middle(from / divisor, to / divisor) };
};

const readScore: Read = (text, label) => {
  const [score, low = "", high = low] = SCORES.exec(text) ?? [];
  if (!score) return undefined;
  const [outOf = "", stated] = /^ ?(?:\(?(?:\/|out of|of) ?(1,000|\d+)\)?|%)/i.exec(text.slice(score.length)) ?? [];
  const inLabel = /(?:out of|\/|\b[01] ?(?:[-–]|to)) ?(\d+)/i.exec(label)?.[1];
  const scale = stated ?? (outOf ? "100" : inLabel);
  const number = middle(readDecimal(low), readDecimal(high));
  return { written: score + outOf, scale: scale ? readAmount(scale) : undefined, ...number };
};

const READERS: Record<Figure, Read> = { breach_cost: readCost, probability: readProbability, risk_score: readScore };

/** The figure that a text opens with. Its `label` may give the unit, as "Breach cost ($M)" does. */
export function readValue(figure: Figure, text: string, label = ""): Value | undefined {
  if (text.length > LONGEST_VALUE) return undefined;
  const stated = text.replace(OPENING, "");
  const exact = stated.replace(BOUND, "");
  const { written = "", ...value } = READERS[figure](exact, label) ?? { number: Number.NaN };
  const note = exact.slice(written.length);
  const hasUnit = /[^\d.,'’ -]/.test(written) && /^[.,;]?( |$)|^[+/]\D*$/.test(note);
  if (!Number.isFinite(value.number) || !(hasUnit || REMARK.test(note) || /^ [A-Z]{3}$/.test(note))) return undefined;
  const isBound = exact !== stated || note.startsWith("+");
  return { ...value, note, ...(isBound && { doubt: "gives only a limit, which was taken as the figure" }) };
}
