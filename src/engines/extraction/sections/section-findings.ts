import { rankOf } from "../../../model/risk-level.ts";
import type { Block } from "../../reading/document.ts";
import type { Draft } from "../draft.ts";
import type { Legend } from "../legend.ts";
import { DraftIndex } from "../merge.ts";
import { bareRating, LEVEL_WORD, PLAIN_LEVEL_WORD, ratingOfValue } from "../ratings.ts";
import { soundsLikeWeakness } from "../titles.ts";
import { type Item, itemsOf } from "./items.ts";
import { roleOfLabel } from "./labels.ts";
import { listedWeaknesses } from "./listed-weaknesses.ts";
import { outlineOf, type Section } from "./outline.ts";
import { type ReadSection, readSection } from "./read-section.ts";

type Scored = ReadSection & { score: number };

const CONVINCING = 3;
const LEVEL_FIRST = new RegExp(`^(${LEVEL_WORD}) (?!risk|severity|priority|disclosure|leak|security)`, "i");
const LEVEL_LAST = new RegExp(` (${PLAIN_LEVEL_WORD})$`, "i");
const ACTION_PLAN =
  /^((key|strategic|general|prioriti[sz]ed) )?(recommendations|next steps)$|(action|remediation|treatment) (plan|roadmap)/i;
const REPORT_PART =
  /^(appendix\b.*|annex\b.*|(table of )?contents|introduction|conclusions?|scope\b.*|.*methodology|approach|goals|objectives|(project|engagement|assessment) (overview|period|team|details|background|summary|timeline).*|risk (assessment )?matrix.*|disclaimer|glossary|about .*|(executive|management|overall|technical) (summary|overview)|(summary|overview|list|table|details?) of .*|((detailed|technical|key|security|audit|assessment|other|additional|identified|general|overall|top) )*(findings?|vulnerabilities|issues|results|observations|risks?|recommendations)( (and|&|by|per) .*| in (detail|brief)| summary| overview| details?| analysis| register| matrix| assessment| ratings?| posture)?|.*\b(definitions?|ratings|scale|legend|classifications?|levels|criteria))$/i;

/** In a report, findings are the repeated structure: headings of one series that come with a rating and advice. */
export function sectionFindings(blocks: Block[], listed: Draft[], legend: Legend): Draft[] {
  const items = itemsOf(blocks);
  if (items.length === 0) return [];
  const summary = new DraftIndex(listed);
  const candidates = outlineOf(items).filter(
    ({ heading: { title } }) =>
      !REPORT_PART.test(title) && !ratingOfValue(title) && !roleOfLabel(title) && /\p{L}{3}/u.test(title),
  );

  const allSeries = [...groupBySeries(candidates).values()].map((sections) => {
    takeLevelsFromTitles(sections);
    const read = withBadgesAbove(
      sections.map((section) => readSection(section, items, legend)),
      items,
    );
    return read.map((each) => ({ ...each, score: scoreOf(each, items, summary) }));
  });
  const convincing = allSeries.map(convincingMembers).filter((members) => members.length > 0 && !isLegend(members));
  const chosen = withoutOverlaps(convincing);
  const headed = chosen.length > 0 || listed.length > 0 ? chosen : auditHeadings(allSeries, items);
  return headed.length > 0 ? headed.map((each) => each.draft) : listedWeaknesses(items, listed.length > 0);
}

function groupBySeries(sections: Section[]): Map<string, Section[]> {
  const series = new Map<string, Section[]>();
  for (const section of sections) {
    const members = series.get(section.series) ?? [];
    members.push(section);
    series.set(section.series, members);
  }
  return series;
}

/** One title may begin with "Low" by chance. When a whole series does, the word is a badge. */
function takeLevelsFromTitles(series: Section[]): void {
  for (const pattern of [LEVEL_FIRST, LEVEL_LAST]) {
    const badged = series.filter(({ heading }) => !heading.rating && pattern.test(heading.title));
    if (badged.length < Math.max(2, series.length * 0.3)) continue;
    for (const { heading } of badged) {
      heading.rating = bareRating(pattern.exec(heading.title)?.[1] ?? "");
      heading.title = heading.title.replace(pattern, "");
    }
  }
}

/** When every heading of a series has a rating just above it, that one is its own, and the one below is the next's. */
function withBadgesAbove(series: ReadSection[], items: Item[]): ReadSection[] {
  const badges = series.map(({ section }) =>
    items[section.start - 2]?.field?.value === "" || items[section.start - 1]?.field
      ? undefined
      : bareRating(items[section.start - 1]?.text ?? ""),
  );
  if (!badges[0] || badges.filter(Boolean).length < series.length * 0.8) return series;
  return series.map((each, index) => ({
    ...each,
    draft: { ...each.draft, rating: each.section.heading.rating ?? badges[index] ?? each.draft.rating },
  }));
}

function scoreOf({ section, draft, roles, repeats }: ReadSection, items: Item[], summary: DraftIndex): number {
  const { heading } = section;
  const isListed = summary.find(draft) !== undefined;
  const isNamed = heading.reference !== undefined || heading.rating !== undefined;
  if (repeats > 1 && !isNamed && !isListed && (repeats > 2 || section.end - section.start > 12)) return 0;
  const isExplained = isListed || heading.reference !== undefined || roles.has("advice") || roles.has("description");
  // Without any of that, a sentence beside a level defines the level, and a single word heads a count.
  if (!isExplained && (/\.$|^(The|These|This|An?) /.test(heading.title) || !heading.title.includes(" "))) return 0;
  const opensWithField = items
    .slice(section.start + 1, Math.min(section.start + 3, section.end))
    .some((item) => item.field);
  const signs: [unknown, number][] = [
    [isListed, 2.5],
    [heading.rating, 1],
    [draft.rating, 2],
    [!draft.rating && draft.impliedRating, 1.5],
    [heading.reference, 1],
    [roles.has("advice"), 1.25],
    [!roles.has("advice") && draft.advice, 0.5],
    [roles.has("description") || roles.has("impact"), 0.75],
    [opensWithField, 0.25],
    [!isListed && !heading.reference && !soundsLikeWeakness(heading.title) && isInActionPlan(section, items), -2],
    [soundsLikeWeakness(heading.title), 0.5],
    [
      !section.item.field &&
        /finding|vulnerabilit|issues|weakness|observations/i.test(section.parent?.heading.title ?? ""),
      0.5,
    ],
  ];
  return signs.reduce((sum, [isPresent, weight]) => sum + (isPresent ? weight : 0), 0);
}

/** An action plan's entries have a priority and advice too, but they are the cure and not the weakness. */
function isInActionPlan({ start, item }: Section, items: Item[]): boolean {
  const namesPlan = (above: Item) => ACTION_PLAN.test(above.text.replace(/^[\d. ]+/, ""));
  const isRatedByPriority = items
    .slice(start + 1, start + 4)
    .some((below) => /priority/i.test(below.field?.label ?? ""));
  return (
    isRatedByPriority &&
    items
      .slice(Math.max(start - 120, 0), start)
      .some((above) => above.style.size >= item.style.size && namesPlan(above))
  );
}

/** Where most of a series are clearly findings, the others need less proof. */
function convincingMembers(series: Scored[]): Scored[] {
  const clear = series.filter(({ score }) => score >= CONVINCING);
  if (clear.length === 1 && (clear[0]?.score ?? 0) < CONVINCING + 1) return [];
  if (clear.length < 2 || clear.length < series.length * 0.4) return clear;
  const prefixOf = ({ section }: Scored) => section.heading.reference?.replace(/\d+|\b\w$/g, "");
  const prefixes = new Set(clear.flatMap((each) => prefixOf(each) ?? []));
  return series.filter((each) => each.score >= 2 || prefixes.has(prefixOf(each) ?? "none"));
}

/** A legend rates each of its lines differently, in order, and says no more. */
function isLegend(members: Scored[]): boolean {
  const ranks = members.map(({ draft }) => (draft.rating ? rankOf(draft.rating.level) : Number.NaN));
  const steps = ranks.slice(1).map((rank, index) => rank - (ranks[index] ?? 0));
  const runsThroughLevels =
    steps.length >= 2 && steps.filter((step) => Math.abs(step) === 1).length >= steps.length * 0.7;
  return (
    runsThroughLevels &&
    members.every(
      ({ draft, section, score }) => !draft.advice && !draft.description && !section.heading.reference && score < 5,
    )
  );
}

const hasText = ({ draft }: Scored) => draft.description !== "" || draft.advice !== "";

/** The best-supported series claims its text first. A heading inside or around a claimed finding is not another one. */
function withoutOverlaps(allSeries: Scored[][]): Scored[] {
  const strength = (members: Scored[]) =>
    members.reduce((sum, { score, section }) => sum + score ** 2 * (section.prominence > 0 ? 1 : 0.8), 0);
  const ranked = allSeries.toSorted((a, b) => strength(b) - strength(a));
  const chosen: Scored[] = [];
  const isClaimed: boolean[] = [];
  for (const [rank, members] of ranked.entries()) {
    const best = ranked[0] ?? [];
    // Beside a strong series, bare headings are its index, and a few weak ones are commentary.
    const needsText = rank > 0 && best.some(hasText);
    const free = members.filter(
      (each) => (hasText(each) || !needsText) && !isClaimed.slice(each.section.start, each.section.end).includes(true),
    );
    const bar = rank === 0 || best.length < 3 ? 0 : Math.min(4, Math.sqrt(strength(best) / best.length) * 0.75);
    if (free.length < members.length / 2 || free.every(({ score }) => score < bar)) continue;
    for (const each of withoutSharedPrefix(free)) {
      chosen.push(each);
      for (let index = each.section.start; index < each.section.end; index++) isClaimed[index] = true;
    }
  }
  return chosen.sort((a, b) => a.section.start - b.section.start);
}

/** A tag that opens every title, such as a scanner's "Test: ", says nothing about any one of them. */
function withoutSharedPrefix(members: Scored[]): Scored[] {
  const prefixes = members.map(({ draft }) => /^[\p{L}\d/]{2,12}: (?=.{4})/u.exec(draft.title)?.[0] ?? "");
  const forms = new Set(prefixes.map((prefix) => prefix.replace(/[\d/]+/g, "9")));
  if (members.length < 2 || forms.size > 1) return members;
  return members.map((each, index) => ({
    ...each,
    draft: { ...each.draft, title: each.draft.title.slice(prefixes[index]?.length) },
  }));
}

/** An audit may rate and label nothing, and only word its headings as what is wrong. */
function auditHeadings(allSeries: Scored[][], items: Item[]): Scored[] {
  if (
    !items.some((item) =>
      /\bwe (found|identified|observed|noted|recommend)\b|\b(audit|assessment|review) (found|identified)\b/i.test(
        item.text,
      ),
    )
  )
    return [];
  const headings = allSeries.flat().filter(({ section, draft }) => section.prominence > 1 && draft.title.includes(" "));
  const negative = headings.filter(({ draft }) => soundsLikeWeakness(draft.title) && draft.description.length > 100);
  const chapters = new Set(negative.map(({ section }) => section.parent));
  const innermost = negative.filter(({ section }) => !chapters.has(section));
  const siblings = headings.filter(({ section }) => chapters.has(section.parent));
  if (innermost.length < 3 || negative.length < siblings.length * 0.4) return [];
  return innermost.sort((a, b) => a.section.start - b.section.start);
}
