import { LIMITS } from "./limits.ts";

/** PostgreSQL refuses NUL and half a surrogate pair, so neither database is ever given one. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}

/** Each run of line breaks, control characters and spaces becomes one space. */
export const unbroken = (text: string) => text.replace(/[\p{Cc}\s]+/gu, " ");

/** Letters that Unicode does not take apart, as people type them on a keyboard that lacks them. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th", ø: "o", ı: "i", ł: "l", đ: "d", ð: "d", ħ: "h", ŧ: "t", ŋ: "n" },
  // Lower-casing picks this sigma at the end of a word, and so also at the end of half a word.
  ς: "σ",
};
const UNPLAIN_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** The form in which text is compared: no case, no accents, single spaces. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(UNPLAIN_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\s+/g, " ")
    .trim();
}

/** Cuts at a word where one is near, and marks the cut. The result is never longer than `length`. */
export function shorten(text: string, length: number = LIMITS.proseLength): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = head.lastIndexOf(" ");
  return `${lastSpace > length - 40 && lastSpace > 0 ? head.slice(0, lastSpace) : head}…`;
}

/** What someone typed, on one line and short enough for a slide or a cell. */
export const brief = (text: string, length = 130) => shorten(unbroken(text).trim(), length);

/** Leaves out the parts that are empty. */
export const joinedByDots = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

/** From 0: "A" to "Z", then "AA", as a spreadsheet names its columns. */
export const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

/** "B. Pay": a decision's option goes by the same letter on every screen and page. */
export const lettered = (label: string, index: number) => `${letterOf(index)}. ${label}`;

/** To the dollar. An estimate is worded by `rough.ts`. */
export const formatDollars = (amount: number) => `$${amount.toLocaleString("en-US")}`;

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const listWords = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

/** An address may hold "&" or "#", which would otherwise mean something in a link. */
export const mailtoOf = (address: string) => `mailto:${encodeURIComponent(address).replace("%40", "@")}`;

/** Dials the number, without an extension or any other words after it. */
export const telOf = (phone: string) => `tel:${phone.replace(/(?<=\d.*)\p{L}.*|\(0\)|[^\d+]/gu, "")}`;

/** Whether the fonts that PDFs are set in have the letters for it. */
export const isPrintable = (text: string) =>
  !/[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Common}\p{M}]|\p{Emoji_Presentation}/u.test(text);
