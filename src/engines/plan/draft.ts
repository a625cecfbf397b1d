import { CONTROLS } from "../../content/controls/catalogue.ts";
import { DUTIES } from "../../content/plan/duties.ts";
import { PLAYBOOKS } from "../../content/plan/playbooks.ts";
import { STAKES } from "../../content/plan/stakes.ts";
import { daysAfter, shortDay, yearAfter } from "../../model/calendar.ts";
import type { ControlId } from "../../model/control-ids.ts";
import { answeringFor, type ExerciseRole, type Seated } from "../../model/exercise-role.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Regulation } from "../../model/profile-terms.ts";
import { rankOf } from "../../model/risk-level.ts";
import type { ActionSource, PlanAction } from "../../model/scip/action.ts";
import type { Effort, Priority } from "../../model/scip/terms.ts";
import { capitalize, listWords, plural, shorten, unbroken } from "../../model/text.ts";
import { prerequisitesOf } from "./budget.ts";
import { type Ground, OTHER_FINDINGS } from "./grounds.ts";

/** What drafting writes, and leaves alone once a person has changed it. */
export const DRAFTED_FIELDS = [
  ...(["title", "reason", "first_steps", "owner", "due"] as const),
  ...(["cost", "effort", "priority", "csf", "decision"] as const),
];

export type Draft = Pick<PlanAction, (typeof DRAFTED_FIELDS)[number] | "control" | "duties" | "sources"> & {
  key: string;
};

export interface Setting {
  /** The day that dates are counted from. */
  startsOn: string;
  regulations: Regulation[];
  people: Seated[];
  /** The name of the vendor that looks after the computers. */
  itFirm?: string;
  /** What each control would cost this client in the first year. */
  prices: Record<ControlId, number>;
}

const DAYS_ALLOWED: Record<Priority, Record<Effort, number>> = {
  critical: { low: 14, medium: 30, high: 90 },
  high: { low: 30, medium: 90, high: 180 },
  medium: { low: 90, medium: 180, high: 270 },
  low: { low: 180, medium: 270, high: 365 },
};
const TECHNICAL: ExerciseRole[] = ["it", "security", "support"];
const SPREAD = 0.3;
const MOST_STEPS = 8;
const STEP_LENGTH = 500;

const asStep = (text: string) => shorten(unbroken(text).trim(), STEP_LENGTH);

export const dutiesFor = (control: ControlId | null, regulations: Regulation[]) =>
  regulations.flatMap((regulation) => {
    const duty = DUTIES[regulation];
    const citation = control && duty?.citations[control];
    return duty && citation ? { rule: duty.rule, citation } : [];
  });

/** Its middle is the price, so that the plan and the estimate give one figure. */
export function rangeAround(price: number): PlanAction["cost"] {
  const margin = Math.round(Number((price * SPREAD).toPrecision(1)));
  return { low: price - margin, high: price + margin };
}

function evidenceOf(sources: ActionSource[]): string {
  const of = (wanted: ActionSource["kind"]) => sources.filter(({ kind }) => kind === wanted);
  const [findings, gaps, agreed, advised] = [of("finding"), of("gap"), of("agreed"), of("recommendation")];
  const level = findings[0]?.risk_level;
  const noted = Object.entries({ gap: gaps, action: agreed }).flatMap(([noun, { length }]) =>
    length > 0 ? plural(length, noun) : [],
  );
  const parts = [
    findings.length > 0 &&
      `${plural(findings.length, "finding")} (${findings.length > 1 ? "the worst " : ""}rated ${level})`,
    noted.length > 0 && `${listWords(noted)} noted in an exercise`,
    advised.length > 0 && plural(advised.length, "imported recommendation"),
  ].filter((part) => part !== false);
  if (parts.length === 0)
    return `Discovery found this safeguard ${sources[0]?.text.endsWith("missing") ? "missing" : "only partly in place"}.`;
  return `It answers ${parts.join(", and ")}.`;
}

function promisedStep({ source, promise }: Ground): string {
  const terms = [promise?.owner, promise?.due && `by ${shortDay(promise.due)}`].filter(Boolean).join(", ");
  const step = asStep(source.text);
  return terms ? `${step.replace(/\.$/, "")} (${terms}).` : step;
}

/** What to do, where no control's playbook says. */
function ownWording(grounds: Ground[]): Pick<Draft, "title" | "first_steps"> {
  const [first] = grounds as [Ground];
  const title = shorten(capitalize(unbroken(first.source.text).trim()).replace(/\.$/, ""), LIMITS.nameLength);
  if (first.key !== OTHER_FINDINGS) return { title, first_steps: [] };
  return {
    title: grounds.length === 1 ? `Put right: ${shorten(title, 200)}` : "Put the remaining findings right",
    first_steps: grounds
      .slice(0, MOST_STEPS)
      .map(({ source, advice }) => asStep(`${source.text}: ${advice || "decide what to do, and who does it."}`)),
  };
}

/** A weekend's deadline falls on the Friday before, which keeps it within its horizon. */
const workdayBy = (day: string) => daysAfter(day, [-2, 0, 0, 0, 0, 0, -1][new Date(day).getUTCDay()] ?? 0);

function dueOf(grounds: Ground[], effort: Effort, startsOn: string): string {
  const [{ level }] = grounds as [Ground];
  const usual = workdayBy(daysAfter(startsOn, DAYS_ALLOWED[level][effort]));
  const promised = grounds
    .flatMap(({ promise }) => promise?.due ?? [])
    .sort()
    .at(-1);
  if (!promised) return usual;
  if (grounds.every(({ promise }) => promise)) return promised;
  // A promise that is one step of a larger action does not hurry the rest, and holds back nothing critical.
  return promised > usual && promised <= yearAfter(startsOn) && level !== "critical" ? promised : usual;
}

/** Someone of the client's always answers for it. Where that is no technical person, the IT firm is named beside them. */
function ownerFor(role: ExerciseRole, { people, itFirm }: Setting): string {
  const [holder] = answeringFor(
    role,
    people.filter(({ roles }) => roles.length > 0),
  );
  if (!holder) return "";
  const needsHelp = TECHNICAL.includes(role) && !holder.roles.some((each) => TECHNICAL.includes(each));
  return itFirm && needsHelp ? shorten(`${holder.name}, with ${itFirm}`, LIMITS.nameLength) : holder.name;
}

function draftOf(unsorted: Ground[], setting: Setting): Draft {
  const { startsOn, regulations, prices } = setting;
  const grounds = unsorted.toSorted((a, b) => rankOf(a.level) - rankOf(b.level));
  const [{ key, control, level: priority }] = grounds as [Ground];
  const [playbook, sources] = [control && PLAYBOOKS[control], grounds.map(({ source }) => source)];
  const promised = grounds.filter(({ promise }) => promise);
  const effort = playbook?.effort ?? "low";
  const role = playbook?.role ?? (key === OTHER_FINDINGS ? "it" : "operations");
  return {
    ...{ key, control, priority, effort, sources },
    ...(playbook
      ? { title: playbook.title, first_steps: [...promised.slice(0, MOST_STEPS).map(promisedStep), ...playbook.steps] }
      : ownWording(grounds)),
    reason: [control && STAKES[control], evidenceOf(sources)].filter(Boolean).join(" "),
    owner: promised.find(({ promise }) => promise?.owner)?.promise?.owner ?? ownerFor(role, setting),
    due: dueOf(grounds, effort, startsOn),
    cost: rangeAround(control ? prices[control] : 0),
    csf: control ? CONTROLS[control].csf : [],
    decision: control === "insurance" ? "transfer" : "mitigate",
    duties: dutiesFor(control, regulations),
  };
}

/** One action for each control that anything calls for, and one for each reason that fits none. */
export function draftActions(grounds: Ground[], setting: Setting): Draft[] {
  const byKey = new Map<string, Ground[]>();
  for (const ground of grounds) {
    const group = byKey.get(ground.key) ?? [];
    group.push(ground);
    byKey.set(ground.key, group);
  }
  const drafts = [...byKey.values()].map((each) => draftOf(each, setting));
  return drafts.map((draft) => {
    const waiting = drafts.filter((other) => prerequisitesOf(other, drafts).includes(draft));
    return { ...draft, due: [draft, ...waiting].flatMap(({ due }) => due ?? []).sort()[0] ?? null };
  });
}
