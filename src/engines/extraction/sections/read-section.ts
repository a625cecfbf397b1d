import { type Draft, meansFixed, unlessPlaceholder } from "../draft.ts";
import { type Legend, ratingOfFactors, stepOf } from "../legend.ts";
import { adviceAmong, closingInstructions, joinUpTo, readable, without } from "../prose.ts";
import {
  bareRating,
  cvssRating,
  groupRatingIn,
  leadingRating,
  PLAIN_LEVEL_WORD,
  type Rating,
  ratingOfValue,
} from "../ratings.ts";
import { boxAround } from "../statements.ts";
import { type Answer, answerIn } from "../tables/answers.ts";
import { hostsIn } from "./hosts.ts";
import type { Item } from "./items.ts";
import type { FieldRole } from "./labels.ts";
import { isCaption, isInstanceHeading, type Section } from "./outline.ts";

interface Part {
  role: FieldRole | "opening";
  label: string;
  paragraphs: string[];
}

export interface ReadSection {
  section: Section;
  draft: Draft;
  /** The kinds of labelled part that it has. */
  roles: Set<string>;
  /** How often its most repeated rating or advice label occurs. More than once suggests several findings. */
  repeats: number;
  /** It gives advice in so many words, with no label. */
  recommends: boolean;
  /** What its status says, if it is a requirement that was checked. */
  answer?: Answer;
}

const PROSE_ROLES = ["opening", "description", "advice", "impact", "existing"];
const ITEMS_READ = 400;
const RATING_IN_LINE = new RegExp(
  `(?<!residual )\\b(?:severity|risk(?: level| rating)?|criticality) ?[:=] ?(${PLAIN_LEVEL_WORD})\\b`,
  "i",
);
const RATED_IN_PROSE = new RegExp(
  `\\b(?:we (?:rate|rated|assess|consider) (?:this|it|the (?:risk|issue|finding))|(?:this|the) (?:risk|issue|finding|vulnerability) (?:is|was|has been) (?:rated|assessed|considered|classified))(?: \\w+)?(?: as| to be)?(?: an?)? (${PLAIN_LEVEL_WORD})\\b|\\bthis is an? (${PLAIN_LEVEL_WORD})[ -](?:risk|severity)\\b`,
  "i",
);
/** The report goes on to something else, under a heading that is too small to close the finding above it. */
const NEXT_CHAPTER =
  /^(\d[\d.]* )?((overall|executive|final|closing) (summary|conclusions?|assessment|remarks)|conclusions?|(\w+ ){1,2}findings( details?)?)$/i;
const SAYS_FIXED = /^(?!.*\b(not|partial\w*|unresolved|will|to be)\b).{0,80}\b(fixed|resolved|remediated)\b/is;

export function readSection(section: Section, items: Item[], legend: Legend): ReadSection {
  const body = items.slice(section.start + 1, Math.min(section.end, section.start + ITEMS_READ));
  if (section.runsInto) body.unshift({ ...section.item, text: section.runsInto });
  const parts = partsOf(body);
  const instances = body.filter(({ text }) => /^\d/.test(text) && isInstanceHeading(text));
  const all = (...roles: Part["role"][]) => parts.filter((part) => roles.includes(part.role));
  const firstValue = (role: FieldRole) => all(role).find((part) => part.paragraphs[0])?.paragraphs[0] ?? "";
  const step = (role: FieldRole) => /^(very |almost )?[\p{L}\d]+/iu.exec(firstValue(role))?.[0] ?? "";
  const { heading, item } = section;

  const prose = (chosen: Part[]) =>
    chosen.flatMap((part) => part.paragraphs).filter((text) => text.split(" ").length > 3);
  const described = prose(
    parts.filter((part) => ["opening", "description", "title"].includes(part.role) || isProseUnderRatingLabel(part)),
  );
  const advised = all("advice")
    .flatMap((part) => part.paragraphs.map(unlessPlaceholder))
    .filter(Boolean);
  const recommended = advised.length > 0 ? [] : adviceAmong(prose(parts));
  const unlabelledAdvice = advised.length + recommended.length > 0 ? recommended : closingInstructions(described);
  const impact = prose(all("impact")).slice(0, 2);
  const status = firstValue("status");

  const draft: Draft = {
    title: heading.title,
    reference:
      heading.reference ??
      (/^\S*\d\S*$/.exec(firstValue("reference"))?.[0] || referenceAbove(items[section.start - 1])),
    rating:
      heading.rating ??
      statedRating(all("rating"), body) ??
      cvssRating(firstValue("cvss")) ??
      leadingRating(firstValue("cvss")) ??
      ratingInProse(described),
    impliedRating:
      ratingOfGroup(section) ??
      (heading.levelInReference && { level: heading.levelInReference, written: heading.reference ?? "" }) ??
      ratingOfFactors(step("likelihood"), step("impact"), 5, legend) ??
      (stepOf(step("impact")) ? bareRating(firstValue("impact")) : undefined),
    // The description leaves room for the impact.
    description: joinUpTo(
      [
        joinUpTo(readable(without(described, unlabelledAdvice)), 0.7),
        ...readable(impact).map((text, index) => (index ? text : `Impact: ${text}`)),
      ].filter(Boolean),
    ),
    advice: joinUpTo(readable([...advised, ...unlabelledAdvice.map((text) => text.replace(/^([-=]>|→) /, ""))])),
    hosts: [
      ...all("hosts").flatMap(({ paragraphs }) => hostsIn(paragraphs)),
      ...instances.map(({ text }) => text.split(" ")[1] ?? ""),
    ],
    fixed: heading.fixed || meansFixed(status) || SAYS_FIXED.test(status),
    existingControls: joinUpTo(all("existing").flatMap((part) => part.paragraphs)) || undefined,
    residualRating: leadingRating(firstValue("residual"))?.written,
    quote: item.quote ?? item.text,
    place: { page: item.page, box: boxAround([item, ...body.filter((each) => isBelow(each, item))]) },
  };

  const labels = all("rating", "advice").map((part) => part.label.replace(/^[\d. ]+/, "").toLowerCase());
  const repeats =
    instances.length > 0 ? 1 : Math.max(0, ...labels.map((label) => labels.filter((other) => other === label).length));
  const roles = new Set(parts.map((part) => part.role));
  return { section, draft, roles, repeats, recommends: recommended.length > 0, answer: answerIn(status) };
}

const isBelow = (other: Item, item: Item) =>
  other.page === item.page && (other.box?.top ?? 0) >= (item.box?.top ?? 0) - 4;
const isProseUnderRatingLabel = (part: Part) => part.role === "rating" && !leadingRating(part.paragraphs[0] ?? "");
const referenceAbove = (item: Item | undefined) =>
  item?.field?.role === "reference" ? item.field.value || undefined : undefined;

/** Splits a section at its labels, leaving out code and captions, and mending paragraphs that a page break cut. */
function partsOf(body: Item[]): Part[] {
  const parts: Part[] = [{ role: "opening", label: "", paragraphs: [] }];
  for (const item of body) {
    const { field, text } = item;
    const { role, paragraphs } = parts.at(-1) as Part;
    const last = paragraphs.at(-1);
    if (field) {
      // "Solution type: vendor fix" is an aside within the solution, not its end.
      const isAside = field.role === "other" && field.value !== "" && role === "advice" && !last;
      if (!isAside) parts.push({ role: field.role, label: field.label, paragraphs: field.value ? [field.value] : [] });
    } else if (NEXT_CHAPTER.test(text) && (item.style.bold || item.heading || /^\d+\.\d/.test(text))) {
      parts.push({ role: "other", label: text, paragraphs: [] });
    } else if (bareRating(text) ? last !== undefined : isCaption(text) || item.style.monospace) {
      // Neither prose nor a label's value.
    } else if (last && last.length > 40 && !/[.:!?]$/.test(last) && /^\p{Ll}/u.test(text)) {
      paragraphs[paragraphs.length - 1] = `${last} ${text}`;
    } else if (endsCard(parts, item)) parts.push({ role: "opening", label: "", paragraphs: [text] });
    else paragraphs.push(text);
  }
  return parts;
}

/** After a card of short fields, unlabelled prose is the description. */
function endsCard(parts: Part[], { text, isValue }: Item): boolean {
  const {
    role,
    paragraphs: [value, ...more],
  } = parts.at(-1) as Part;
  const isShortField = value !== undefined && more.length === 0 && value.length < 100 && !PROSE_ROLES.includes(role);
  const isProse = text.length > 80 || (/\.$/.test(text) && text.split(" ").length > 5);
  return isShortField && isProse && !isValue && !parts.some((part) => part.role === "advice");
}

function statedRating(parts: Part[], body: Item[]): Rating | undefined {
  const isPriority = (part: Part) => Number(/priority/i.test(part.label));
  for (const {
    paragraphs: [value = ""],
  } of parts.toSorted((a, b) => isPriority(a) - isPriority(b))) {
    const rating = ratingOfValue(value) ?? leadingRating(value);
    if (rating) return rating;
  }
  for (const [index, { text, field }] of body.slice(0, 8).entries()) {
    const isValueOfLabel = field ?? (body[index - 1]?.field?.value === "" ? body[index - 1]?.field : undefined);
    const rating =
      bareRating(text.length < 160 ? (RATING_IN_LINE.exec(text)?.[1] ?? "") : "") ??
      (index < 4 && !isValueOfLabel ? bareRating(text) : undefined);
    if (rating) return rating;
  }
  return undefined;
}

function ratingInProse(paragraphs: string[]): Rating | undefined {
  const found = paragraphs.slice(0, 8).flatMap((text) => RATED_IN_PROSE.exec(text)?.slice(1).find(Boolean) ?? []);
  return found.length === 1 ? bareRating(found[0] as string) : undefined;
}

function ratingOfGroup({ parent }: Section): Rating | undefined {
  if (!parent) return undefined;
  return (
    groupRatingIn(parent.item.text) ??
    bareRating(RATING_IN_LINE.exec(parent.item.text)?.[1] ?? "") ??
    ratingOfGroup(parent)
  );
}
