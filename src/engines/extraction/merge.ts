import { rankOf } from "../../model/risk-level.ts";
import { fold } from "../../model/text.ts";
import type { Draft } from "./draft.ts";
import { likeness, wordsOf } from "./titles.ts";

const SAME_TITLE = 0.75;
const MOST_COMPARED = 2_000;

const keyOf = (draft: Draft) => wordsOf(draft.title).join(" ");
/** Bare row numbers start again in every table, so only a code identifies a finding. */
export const codeOf = ({ reference = "" }: Pick<Draft, "reference">) =>
  /\p{L}/u.test(reference) ? wordsOf(reference).join("") : undefined;

/** Finds the draft that states the same finding as another, in other words or with the same code. */
export class DraftIndex {
  private readonly byTitle = new Map<string, Draft>();
  private readonly byCode = new Map<string, Draft>();
  private readonly worded: { draft: Draft; words: Set<string> }[] = [];

  constructor(drafts: Draft[]) {
    for (const draft of drafts) this.add(draft);
  }

  add(draft: Draft): void {
    const code = codeOf(draft);
    if (code && !this.byCode.has(code)) this.byCode.set(code, draft);
    if (!this.byTitle.has(keyOf(draft))) this.byTitle.set(keyOf(draft), draft);
    if (this.worded.length < MOST_COMPARED) this.worded.push({ draft, words: new Set(wordsOf(draft.title)) });
  }

  find(draft: Draft): Draft | undefined {
    const exact = this.byCode.get(codeOf(draft) ?? "") ?? this.byTitle.get(keyOf(draft));
    if (exact) return exact;
    const words = new Set(wordsOf(draft.title));
    let best: { draft?: Draft; likeness: number } = { likeness: SAME_TITLE };
    for (const other of this.worded) {
      if (Math.min(words.size, other.words.size) < Math.max(words.size, other.words.size) * 0.6) continue;
      const alike = likeness(words, other.words);
      if (alike >= best.likeness) best = { draft: other.draft, likeness: alike };
    }
    return best.draft;
  }
}

/** Fills the gaps of `kept` from another statement of the same finding. */
export function absorb(kept: Draft, other: Draft): void {
  kept.reference ??= other.reference;
  kept.rating ??= other.rating;
  kept.impliedRating ??= other.impliedRating;
  kept.description ||= other.description;
  kept.advice ||= other.advice;
  kept.existingControls ??= other.existingControls;
  kept.residualRating ??= other.residualRating;
  kept.fixed ||= other.fixed;
  kept.hosts.push(...other.hosts);
}

/** A summary's "Firewall" is the finding's "Head office firewall", and not a second host. */
export function abridgesHost({ hosts: [host, ...others] }: Draft, finding: Draft): boolean {
  if (!host || others.length > 0) return false;
  const words = fold(host).split(" ");
  return finding.hosts.some((known) => words.every((word) => fold(known).split(" ").includes(word)));
}

/** Loosely: whether a summary's row could be this finding in other words. */
export function mayRestate(row: Draft, finding: Draft): boolean {
  const known = new Set(wordsOf(`${finding.title} ${finding.description.slice(0, 600)}`));
  const words = wordsOf(row.title).filter((word) => word.length > 3);
  return words.filter((word) => known.has(word)).length >= words.length / 3;
}

export const detailOf = (draft: Draft) => Number(draft.advice !== "") * 2 + Number(draft.description !== "");

/**
 * One weakness on many hosts is one finding, at the place of its first full statement. It takes
 * the worst of their ratings, and is fixed only when it is fixed on every host.
 */
export function mergeRepeats(drafts: Draft[], { isTable }: { isTable: boolean }): Draft[] {
  const merged = new Map<string, Draft>();
  for (const draft of drafts) {
    const namesake = merged.get(keyOf(draft));
    // Two findings can share a title, and then have their own numbers and their own text.
    const hasOwnNumber = namesake?.reference && draft.reference && draft.reference !== namesake.reference;
    const isAnother = hasOwnNumber && (draft.description !== namesake.description || draft.advice !== namesake.advice);
    const key = isAnother ? `${keyOf(draft)}\n${draft.reference}` : keyOf(draft);
    const first = merged.get(key);
    if (!first) {
      merged.set(key, draft);
      continue;
    }
    const [kept, other] = !isTable && detailOf(draft) > detailOf(first) ? [draft, first] : [first, draft];
    const fixed = isTable ? kept.fixed && other.fixed : kept.fixed || other.fixed;
    if (kept.rating && other.rating && rankOf(other.rating.level) < rankOf(kept.rating.level))
      kept.rating = other.rating;
    absorb(kept, other);
    kept.fixed = fixed;
    merged.set(key, kept);
  }
  return [...merged.values()];
}
