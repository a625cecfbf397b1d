const MULTIPLES: [RegExp, number][] = [
  [/^(k|thousands?|tsd)$/, 1e3],
  [/^(m|mm|mn|mil|mio|millions?)$/, 1e6],
  [/^(b|bn|billions?|mrd)$/, 1e9],
];

/** Digits with any country's separators: "1,200,000.50", "1.200.000,50", "1 200 000" or "1'200'000". */
export const DIGITS = String.raw`(?:\d{1,3}(?:[ '’]\d{3})+(?![\d%])(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+)(?:e\+?\d{1,2})?`;
export const MULTIPLE = String.raw`(?:thousands?|millions?|billions?|tsd|mil|mio|mrd|mm|mn|bn|k|m|b)\b`;
export const CURRENCY = String.raw`(?:(?:US|CA|AU|[CA])?\$|[€£]|(?<![a-z])(?:USD|EUR|GBP|CAD|AUD|CHF|dollars|euros?|pounds)(?![a-z]))`;

const AMOUNT = new RegExp(`^([-−]?) ?(?:${CURRENCY} ?){0,2}([-−]?)(${DIGITS}) ?(${MULTIPLE})?\\.? ?${CURRENCY}?$`, "i");

/** `isWhole` settles "1.200": as a sum of money it is twelve hundred, and as a share or a factor it is 1.2. */
function numberOf(digits: string, isWhole: boolean): number {
  const bare = digits.replace(/[ '’]/g, "");
  const grouped = /^([1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+))(?:\.(\d+))?$/.exec(bare);
  const dotted = /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/.exec(bare);
  const [, whole, fraction = "0"] = grouped ?? (isWhole || /[.,].*[.,]/.test(bare) ? dotted : null) ?? [];
  return Number(whole ? `${whole.replace(/\D/g, "")}.${fraction}` : bare.replace(",", "."));
}

const tidy = (text: string) => text.normalize("NFKC").replace(/\s+/g, " ").trim();

/** A sum as people write it, such as "$1.2M", "850k" or "1.200.000". NaN for anything else. */
export function readAmount(text: string): number {
  const [, before, after, digits, word] = AMOUNT.exec(tidy(text)) ?? [];
  if (!digits) return Number.NaN;
  const multiple = MULTIPLES.find(([words]) => words.test(word?.toLowerCase() ?? ""))?.[1] ?? 1;
  // Rounding drops the binary dust of 1.1 × 1,000,000.
  return ((before || after ? -1 : 1) * Math.round(numberOf(digits, !word) * multiple * 100)) / 100;
}

/** A plain number with a decimal point or a decimal comma. NaN for anything else. */
export function readDecimal(text: string): number {
  return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(tidy(text)) ? Number(tidy(text).replace(",", ".")) : Number.NaN;
}
