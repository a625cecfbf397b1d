import { wordsOf } from "../extraction/titles.ts";

export type Figure = "breach_cost" | "probability" | "risk_score";
export type Field = Figure | "risk_scale" | "currency" | "external_id" | "client_name";

export interface Label {
  field: Field;
  /** A word such as "Score", which any document might use. It gives way to a full label. */
  isVague?: boolean;
  /** Why its figure is not the one wanted, such as "a cost per record". */
  aside?: string;
}

export const LONGEST_LABEL = 90;
export const RANGE_END = "one end of a range";
export const ONE_OF_MANY = "one of a list of values";

const ASIDES: [RegExp, string][] = [
  [/\b(per|each) (\w+ )?(record|employee|user|customer|person|day|hour)s?\b/g, "a cost per record, person or day"],
  [/\b(industry|sector|peers?|global|national|benchmarks?)\b( average| avg| median)?/g, "a figure for other firms"],
  [
    /\b(after|with|post) (\w+ )?(remediation|mitigation|controls|improvements?|recommendations|insurance)\b|\b(residual|target|previous|prior|last year|history)\b/g,
    "not today’s figure",
  ],
  [/\b(min|minimum|max|maximum|low|high|lower|upper|best case|worst case)\b( bound| end)?/g, RANGE_END],
];

/** Most cells of a large sheet fail this, and are spared the rest. */
const LABEL_WORD =
  /cost|loss|impact|exposure|probab|likel|chance|risk|score|report|assess|client|compan|custom|organi|business|prepared|currency|out.?of/i;
const FILLER =
  /\b((next )?(12|twelve) months?|out of \d+|[01] (to )?\d+|most likely|000s?|your|the|an?|of|in|for|over|within|next|per|one|single|estimated?|est|projected|potential|expected|predicted|likely|average|avg|mean|median|total|overall|current|cyber|cybersecurity|security|data|threat ?captain|amount|value|range|percent(age)?|pct|usd|eur|gbp|cad|aud|chf|dollars|k|m|thousands|millions)\b/g;
const EVENT = "(breach|incident|attack|cyberattack)";
const about = (words: string) => `${EVENT} (${words})|(${words}) ${EVENT}`;
const whole = (pattern: string) => new RegExp(`^(${pattern})$`);
const YEARLY = (pattern: string) => `(annual |yearly )?(${pattern})( year| annual)?`;

const FIGURES: [RegExp, Label][] = [
  [whole(about("costs?|loss|exposure|(financial )?impact")), { field: "breach_cost" }],
  [whole("financial (impact|exposure|loss)"), { field: "breach_cost", isVague: true }],
  [whole(YEARLY(about("probability|likelihood|chance"))), { field: "probability" }],
  [whole(YEARLY(`probability|likelihood|${about("risk")}`)), { field: "probability", isVague: true }],
  [whole("(breach )?risk (score|index)"), { field: "risk_score" }],
  [whole("risk rating"), { field: "risk_score", isVague: true }],
];

const DETAILS: [RegExp, Label][] = [
  [whole("(threat ?captain )?(report|assessment) (id|number|no|ref|reference)"), { field: "external_id" }],
  [whole("(client|company|customer|organi[sz]ation)( name)?|business name|prepared for"), { field: "client_name" }],
  [whole("currency( code)?"), { field: "currency" }],
  [
    whole("(risk )?score (max|maximum|scale|out of)|max(imum)? (risk )?score|risk scale|out of"),
    { field: "risk_scale" },
  ],
  // A "security score" runs the other way, so no other word may stand beside this one.
  [whole("(overall )?score"), { field: "risk_score", isVague: true }],
];

/** One spelling for "Breach Cost:", "breachCost" and "BREACH_COST". */
export const plainWords = (label: string) =>
  wordsOf(label.replace(/(?<=\p{Ll})(?=[\p{Lu}\d])/gu, " ").replace(/(?<=report ?)#/i, " id")).join(" ");

/** Why a figure under these words would not be the client's own. */
export function asideIn(text: string): string | undefined {
  const words = plainWords(text.slice(0, 400));
  return ASIDES.find(([pattern]) => words.search(pattern) >= 0)?.[1];
}

export function labelOf(text: string): Label | undefined {
  if (text.length > LONGEST_LABEL || !LABEL_WORD.test(text) || !/^[^\d$€£]|^12.month/i.test(text)) return undefined;
  const words = plainWords(text.replace(/\([^)]*\)/g, " "));
  const detail = DETAILS.find(([pattern]) => pattern.test(words))?.[1];
  if (detail) return detail;
  const core = ASIDES.reduce((rest, [pattern]) => rest.replace(pattern, ""), words).replace(FILLER, "");
  const bare = core.trim().replace(/ +/g, " ");
  const figure = FIGURES.find(([pattern]) => pattern.test(bare))?.[1];
  // "(0 = low, 100 = high)" explains a scale.
  return figure && { ...figure, aside: asideIn(text.replace(/\([^)]*(=| is )[^)]*\)/, "")) };
}

export const isFigure = (field: Field): field is Figure =>
  field === "breach_cost" || field === "probability" || field === "risk_score";
