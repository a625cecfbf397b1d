import { isImperative } from "./wording.ts";

// From a finding's raw paragraphs to text that reads well without the figures and listings between them.

const LONGEST_TEXT = 2_400;
const SHORTEST_WRAPPED = 45;
const LIST_ITEM = /^([•●▪*-]|\d+[.)]|[a-z]\)) /;
const RECOMMENDS =
  /\b(it is (\w+ )?(recommended|advised|advisable|suggested)|we (\w+ )?(recommend|suggest|advise)|(recommends|advises|suggests) |recommendations? (is|are) to|(can|could|should) be (\w+ )?(mitigated|fixed|addressed|resolved|remediated)|to (mitigate|fix|remediate|address|resolve) th|^(management|the (company|organi[sz]ation|client|vendor|agency|board|team)) should (?!have|not have)|^consider )/i;

const sentencesOf = (text: string) => text.split(/(?<=[.!?]) (?=\p{Lu})/u);
const endsSentence = (text: string) => /[.!?:][”"')\]]?$/.test(text);

/** Settings, requests and output that were not set in a fixed-width font. */
function isListing(text: string): boolean {
  const symbols = text.match(/[{}=<>\\/|_”"$]/g)?.length ?? 0;
  return symbols > text.length * 0.07 && !/\b(the|is|are|to|of|and)\b .* /.test(text);
}

/** Leaves out listings, captions and stray labels, and the lead-ins to what was left out. */
export function readable(paragraphs: string[]): string[] {
  const worded = paragraphs.filter((text) => !isListing(text));
  const hasSentences = worded.some((text) => /[.!?]$/.test(text));
  const kept: string[] = [];
  for (const [index, text] of worded.entries()) {
    // The bullets of a list are often drawn and not typed, so its items are known by their lead-in.
    const isUnmarkedItem =
      /:$|^• .*[^.]$/.test(kept.at(-1) ?? "") && !endsSentence(text) && !endsSentence(worded[index + 1] ?? ".");
    const isLastItem = /^• .*[^.]$/.test(kept.at(-1) ?? "") && !endsSentence(text);
    if (LIST_ITEM.test(text)) kept.push(text);
    else if (isUnmarkedItem || isLastItem) kept.push(`• ${text}`);
    else if (
      !hasSentences ||
      (endsSentence(text) && (index === 0 || !/^\p{Ll}+ \p{Ll}/u.test(text))) ||
      text.length > 200
    )
      kept.push(text);
  }
  return kept.flatMap((text, index) => {
    if (!text.endsWith(":") || LIST_ITEM.test(kept[index + 1] ?? "")) return text;
    const sentences = sentencesOf(text);
    const pointsAway = /\b(follow(s|ing)|below|example|shown|seen|snippet|output|screenshot|listing)\b/i.test(
      sentences.at(-1) ?? "",
    );
    const rest = pointsAway ? sentences.slice(0, -1).join(" ") : text.replace(/:$/, ".");
    return rest || (kept.length === 1 ? text : []);
  });
}

/** Scanners break their text at a fixed width. One break in mid-sentence gives that away; a list's breaks stay. */
export function unwrapped(text: string): string {
  const lines = text.split("\n");
  const runsOn = (index: number) => {
    const [line = "", next = ""] = [lines[index], lines[index + 1]];
    return line.length >= SHORTEST_WRAPPED && !endsSentence(line) && next !== "" && !LIST_ITEM.test(next);
  };
  if (!lines.some((_, index) => runsOn(index) && /^\p{Ll}/u.test(lines[index + 1] ?? ""))) return text;
  return lines
    .map((line, index) => line + (runsOn(index) ? " " : "\n"))
    .join("")
    .trimEnd();
}

/** As many whole paragraphs as fit, and none that only leads in to one that did not. */
export function joinUpTo(paragraphs: string[], share = 1): string {
  const kept: string[] = [];
  let length = 0;
  for (const paragraph of new Set(paragraphs)) {
    // A card's short advice is often said again, word for word, in the long one.
    if (paragraph.length > 60 && kept.some((each) => each.includes(paragraph.slice(0, -1)))) continue;
    length += paragraph.length;
    if (kept.length > 0 && length > LONGEST_TEXT * share) break;
    kept.push(paragraph);
  }
  while (kept.length > 1 && kept.at(-1)?.endsWith(":")) kept.pop();
  return kept.reduce(
    (text, next, index) => text + (index === 0 ? "" : LIST_ITEM.test(next) ? "\n" : "\n\n") + next,
    "",
  );
}

/** Reports without an advice label still say "we recommend". A list that such a sentence opens comes with it. */
export function adviceAmong(paragraphs: string[]): string[] {
  let isInList = false;
  return paragraphs.flatMap((text) => {
    const sentences = sentencesOf(text);
    const start = isInList && LIST_ITEM.test(text) ? 0 : sentences.findIndex((each) => RECOMMENDS.test(each));
    isInList = start >= 0;
    return isInList ? sentences.slice(start).join(" ") : [];
  });
}

/** With no word of advice, a text may still end by saying what to do. */
export function closingInstructions(paragraphs: string[]): string[] {
  const sentences = sentencesOf(paragraphs.at(-1)?.slice(0, 4_000) ?? "");
  const start = sentences.findLastIndex((sentence) => !isImperative(sentence)) + 1;
  const isAll = start === 0 && paragraphs.length === 1;
  return start < sentences.length && !isAll ? [sentences.slice(start).join(" ")] : [];
}

/** The paragraphs, less the advice that was taken from their ends. */
export function without(paragraphs: string[], advice: string[]): string[] {
  return paragraphs.flatMap((text) => {
    const ending = advice.find((each) => text.endsWith(each));
    return (ending ? text.slice(0, -ending.length).trim() : text) || [];
  });
}
