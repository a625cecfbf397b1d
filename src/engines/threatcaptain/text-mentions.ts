import { CURRENCY } from "../../model/amounts.ts";
import { asideIn, type Figure, isFigure, LONGEST_LABEL, labelOf, RANGE_END } from "./labels.ts";
import type { Mention, Place } from "./mention.ts";
import { LONGEST_VALUE, PERCENT, readValue, SUM } from "./values.ts";

const ON_TOPIC = /cost|loss|impact|exposure|probab|likel|chance|risk|score/i;
const LONGEST_SENTENCE = 500;

const EVENT = "(?:(?:data|cyber|security)[ -]?)?(?:breach|incident|attack)";
const IS = String.raw`(?: [^\d$€£,;]{0,50}?)? (?:is|was|of|at|be)(?: about| around| roughly| approximately| between)? `;
const MONEY = `(?=${CURRENCY})${SUM}(?: ?(?:[-–]|to|and) ?${SUM})?`;
const SHARE = String.raw`(?:\d[\d.,]{0,5}%? ?(?:[-–]|to) ?)?\d[\d.,]{0,5}${PERCENT}|1[ -]in[ -]\d+`;
const CHANCE = "(?:probability|likelihood|chance)";
const IN_SENTENCES = (
  [
    ["breach_cost", `(?:breach cost|(?:cost|financial impact) of (?:an? |one )?${EVENT})${IS}(${MONEY})`],
    ["breach_cost", String.raw`${EVENT} (?:would|could|will|may) cost [^\d$€£,;]{0,50}?(${MONEY})`],
    ["probability", `(?:breach ${CHANCE}|${CHANCE} of (?:an? )?${EVENT})(?: in the next 12 months)?${IS}(${SHARE})`],
    ["probability", String.raw`(${SHARE}) (?:annual )?${CHANCE} of (?:\w+ing )?(?:an? )?${EVENT}`],
    ["risk_score", String.raw`risk score (?:is|of) (\d+(?:[.,]\d+)?(?: ?(?:/|out of) ?\d+)?)`],
  ] satisfies [Figure, string][]
).map(([field, pattern]) => ({ field, pattern: new RegExp(pattern, "i") }));

/** "Client: Larkfield", "Risk score 72/100" or "23% breach probability". */
function labelled(text: string, place: Place): Mention | undefined {
  if (text.length > LONGEST_LABEL + LONGEST_VALUE) return undefined;
  const [, label = "", value = ""] =
    /^(.+?)(?::| [=–—-] | ?\.{3,}|(?<=^report #)(?!:)|(?<=^prepared for|report id) ) ?(.+)$/i.exec(text) ?? [];
  const meaning = labelOf(label);
  if (meaning) return { ...meaning, label, value, place };
  if (!/\d/.test(text) || !ON_TOPIC.test(text) || labelOf(text)) return undefined;
  const words = text.split(" ");
  for (let count = 1; count < Math.min(words.length, 10); count++) {
    const [before, after] = [words.slice(0, count).join(" "), words.slice(count).join(" ")];
    for (const [label, value] of [[before, after] as const, [after, before] as const]) {
      const meaning = labelOf(label);
      const read = meaning && isFigure(meaning.field) ? readValue(meaning.field, value, label) : undefined;
      if (meaning && read && (label === before || !read.note)) return { ...meaning, label, value, place };
    }
  }
  return undefined;
}

function inSentence(sentence: string, place: Place): Mention[] {
  if (sentence.length > LONGEST_SENTENCE || !ON_TOPIC.test(sentence)) return [];
  return IN_SENTENCES.flatMap(({ field, pattern }) => {
    const match = pattern.exec(sentence);
    if (!match?.[1]) return [];
    const end = match.index + match[0].length;
    const clause = sentence.slice(0, end) + (/^ (per \w+( \w+)?|on average)/.exec(sentence.slice(end))?.[0] ?? "");
    // Prose quotes published averages far more often than it calls the client's own figure one.
    const aside = asideIn(/average/i.test(clause) ? `${clause} industry` : clause);
    return { field, label: "", value: match[1], sentence, place, aside: aside === RANGE_END ? undefined : aside };
  });
}

/** What one line of text says by itself. */
export function mentionsInText(text: string, place: Place): Mention[] {
  return text
    .replace(/^[•●▪*–-] /, "")
    .split(/ [|·•] |; |(?<=[\p{Ll}\d%M]{2}\.) (?=\p{Lu}\p{Ll}* \p{L})/u)
    .flatMap((part) => labelled(part, place) ?? inSentence(part, place));
}
