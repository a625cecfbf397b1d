import { LONGEST_LABEL, plainWords } from "./labels.ts";

export type List = "gaps" | "recommendations";
export type Part = "title" | "detail" | "level" | "status" | "other";

/** Most cells of a large sheet fail this, and are spared the rest. */
const LIST_WORD = /gap|weak|finding|vulnerab|missing|recommend|next|action|remediat|mitigat/i;
const FILLER =
  /\b(\d+|our|your|the|top|key|main|critical|(high|medium|low)(?= priority| risk)|(priority|risk)(?= \w+s$)|prioriti[sz]ed|identified|found|open|cyber|cybersecurity|security|control|coverage|compliance|strategic|list|of|summary)\b/g;

const LISTS: [List, RegExp][] = [
  [
    "gaps",
    /^(gaps?( analysis| name| title| description)?|weakness(es)?|findings?|vulnerabilit(y|ies)|missing controls)( and recommendations)?$/,
  ],
  [
    "recommendations",
    /^(recommendations?|recommended (actions?|controls|improvements|next steps)|next steps|action (plan|items?)|remediation( plan| steps)?|mitigations?)$/,
  ],
];

const PARTS: [Part, RegExp][] = [
  ["title", /^(title|name|text|item|issue|action|control|summary)$/],
  ["detail", /^(description|details?|explanation|why it matters|value)$/],
  ["level", /^(gap )?(severity|priority|criticality|rating|level|risk|risk level|risk rating|severity level)$/],
  ["status", /^(status|state)$/],
  [
    "other",
    /^(id|no|ref|category|domain|area|type|section|field|metric|label|key|unit|owner|due|due date|date|cost|effort|impact|notes?|you|your \w+)$/,
  ],
];

/** The list that a heading, a key, a sheet or a column names. */
export function listOf(text: string): List | undefined {
  if (text.length > LONGEST_LABEL || !LIST_WORD.test(text)) return undefined;
  const words = plainWords(text.replace(/\([^)]*\)/g, "").replace("&", "and"));
  const bare = words.replace(FILLER, "").trim().replace(/ +/g, " ");
  return LISTS.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** What a column or a key gives of one entry. */
export function partOf(text: string): Part | undefined {
  if (text.length > LONGEST_LABEL) return undefined;
  const words = plainWords(text);
  return PARTS.find(([, pattern]) => pattern.test(words))?.[0];
}
