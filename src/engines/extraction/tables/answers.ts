import type { Legend } from "../legend.ts";

export type Answer = "met" | "unmet" | "skipped";

const UNMET =
  /^(no|n|false|fail(ed)?|partial(ly)?|partly|in part|gap|missing|planned|non[- ]?(compliant|conform\w+)|(not|partially|partly) (yet )?(met|implemented|compliant|in place|satisfied|achieved|started)|other than satisfied)$/i;
const MET =
  /^(yes|y|true|pass(ed)?|ok|met|(fully )?(implemented|compliant|in place|satisfied|achieved|met)|conforms?)$/i;
const SKIPPED = /^(n\/?a|not applicable|unknown|don'?t know|not (sure|tested|assessed)|manual|info|skipped|muted)$/i;
/** Where "Yes" is the worrying answer. */
const ASKS_FOR_TROUBLE =
  /\b(ha(ve|s)|did|were|was)\b.{0,50}\b(experienced?|suffer(ed)?|had an?y?|been (subject|the victim))\b.{0,50}\b(breach|incident|attack|loss|outage|claim)/i;

/** The answer's words, looked up in the document's key if it is a code such as 2. */
export const spelledOut = (text: string, legend: Legend) => legend.codes.get(text) ?? text;

export function answerIn(text: string, question = ""): Answer | undefined {
  if (/^[✓✔✅]/u.test(text)) return "met";
  if (/^[✗✘❌⚠]/u.test(text)) return "unmet";
  // "No, but it is planned" answers with its first words.
  const opening = (
    text
      .slice(0, 60)
      .replace(/^[^\p{L}\d]+/u, "")
      .split(/[,.;:(\n]| [–—-] /)[0] ?? ""
  ).trim();
  if (/^(yes|no)$/i.test(opening) && ASKS_FOR_TROUBLE.test(question)) return /yes/i.test(opening) ? "unmet" : "met";
  if (UNMET.test(opening)) return "unmet";
  if (MET.test(opening)) return "met";
  return SKIPPED.test(opening) ? "skipped" : undefined;
}
