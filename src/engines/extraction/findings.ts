import { CONTROLS } from "../../content/controls/catalogue.ts";
import type { ExtractedFinding } from "../../model/finding.ts";
import { LIMITS } from "../../model/limits.ts";
import { shorten } from "../../model/text.ts";
import type { PageFrame } from "../reading/document.ts";
import type { Draft } from "./draft.ts";
import { evidenceOf } from "./evidence.ts";
import type { Rating } from "./ratings.ts";
import { controlsFor } from "./tagging.ts";

const MOST_HOSTS = 1_000;
const BARE_ADVISORY = /^(CVE|GHSA|MS\d\d)-[\w-]+$/;

const short = (text: string | undefined) => (text ? shorten(text, LIMITS.nameLength) : null);

/** None for a note such as "TLS 1.2 is supported", which reports nothing to put right. */
export const suggestedFix = ({ control, risk_level }: Pick<ExtractedFinding, "control" | "risk_level">) =>
  control && risk_level !== "info" ? CONTROLS[control].fix : "";

/** A title is quoted inside sentences, so it loses its full stop. An advisory's bare number gains its first sentence. */
function titleOf({ title, description }: Draft): string {
  const gist = BARE_ADVISORY.test(title) && /^[^\n]{10,110}?(?=\.\s|\.?$|\.?\n)/.exec(description)?.[0];
  return gist && !gist.includes(title) ? `${title}: ${gist}` : title.replace(/(?<!\.|\.\p{L}|\b(etc|Inc|Ltd))\.$/u, "");
}

/** One document's drafts as findings: tagged, cut to length, and with the catalogue's fix where it gives no advice. */
export function findingsOf(stated: Draft[], pages: PageFrame[] | undefined): ExtractedFinding[] {
  const drafts = stated.map((draft) => ({ ...draft, title: titleOf(draft) }));
  const controls = controlsFor(drafts);
  const ratings = drafts.map((draft) => draft.rating ?? draft.impliedRating);
  // "Severe" is the top of some scales, and the step below "Critical" in those that have both.
  const hasCritical = ratings.some((rating) => /^critical/i.test(rating?.written ?? ""));
  const onOwnScale = (rating: Rating | undefined) =>
    rating && hasCritical && /^severe/i.test(rating.written) ? { ...rating, level: "high" as const } : rating;
  return drafts.map((draft, index) => {
    const rating = onOwnScale(ratings[index]);
    const control = controls[index] ?? null;
    const risk_level = rating?.level ?? "medium";
    return {
      title: shorten(draft.title, LIMITS.nameLength),
      description: shorten(draft.description),
      risk_level,
      rating: short(rating?.written),
      mitigation: shorten(draft.advice) || suggestedFix({ control, risk_level }),
      origin: "reported",
      mitigation_origin: draft.advice ? "document" : "suggested",
      evidence: evidenceOf(draft.quote, draft.place, pages),
      control,
      found_by_model: false,
      reference: short(draft.reference),
      hosts: [...new Set(draft.hosts)].slice(0, MOST_HOSTS).map((host) => shorten(host, LIMITS.nameLength)),
      fixed: draft.fixed,
      existing_controls: draft.existingControls ? shorten(draft.existingControls) : null,
      residual_rating: short(draft.residualRating),
    };
  });
}
