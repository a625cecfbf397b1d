import { NOT_LEGAL_ADVICE } from "../../../content/obligations.ts";
import { REPORTABLE_NAMES } from "../../../content/reports/exercise-text.ts";
import { TECHNIQUES, type TechniqueId } from "../../../content/scenarios/techniques.ts";
import type { Step } from "../../../model/exercise-step.ts";
import { sourceOf } from "../../../model/place.ts";
import { rankOf } from "../../../model/risk-level.ts";
import { stepAfter, walk } from "../../../model/step-paths.ts";
import { askedOf, conditionOf, effectOf } from "../../../model/step-wording.ts";
import { CAUSE_NAMES, CHANNEL_NAMES } from "../../../model/story.ts";
import { firstMinuteOf, storyClock } from "../../../model/story-time.ts";
import { capitalize, joinedByDots, lettered, listWords, plural } from "../../../model/text.ts";
import {
  blocksOf,
  bold,
  callout,
  group,
  heading,
  levelWord,
  list,
  muted,
  note,
  paragraph,
  section,
  table,
} from "../blocks.ts";
import type { Block, Span } from "../model.ts";
import { cardLabelsOf, clockOf, type Exercise } from "./exercise-day.ts";
import { injectOf } from "./inject-blocks.ts";
import { typedBlocks } from "./typed-blocks.ts";

/** A guide is held in one hand. */
const MOST_BEHIND = 15;

/** A step, and its place in the day. */
export interface Slot {
  step: Step;
  /** Empty for a step that no path reaches. */
  time: string;
  card: string;
  /** When to play it, if it is not always played. */
  heldBack: string;
}

export function slotsOf(exercise: Exercise): Slot[] {
  const { steps } = exercise;
  const [{ starts }, cards, clock] = [walk(steps), cardLabelsOf(steps), clockOf(exercise)];
  return steps.map((step) => {
    const start = starts.get(step);
    const heldBack =
      start === undefined ? "No step leads here, so play it only if the room needs it" : conditionOf(steps, step);
    return { step, heldBack, time: start === undefined ? "" : clock(start), card: cards.get(step) ?? "" };
  });
}

export const kindOf = ({ phase, type }: Step) => (phase === "break" ? "" : capitalize(type));

const caution = (text: string): Span => ({ text, bold: true, tone: "high" });
const placeOf = (next?: Step) => (next ? `Step ${next.order}` : "The end");

function injectBlocks({ step, card }: Slot, exercise: Exercise): Block[] {
  const { channel, envelope, message, isAlone } = injectOf(step, exercise);
  const { When, ...people } = envelope;
  const lines = Object.entries(people).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  const title = joinedByDots(card || "Read aloud", channel ? CHANNEL_NAMES[channel] : "", When || "");
  return blocksOf(
    isAlone &&
      paragraph([
        caution("For one person. "),
        "Do not read this aloud. Hand over the card, and see what they tell the room.",
      ]),
    callout(title, lines.length > 0 && note(lines.join("\n")), message),
  );
}

function optionsTable(step: Step, steps: Step[]): Block[] {
  return table(step.options, [
    { header: "Option", width: 2.8, cell: ({ label }, index) => bold(lettered(label, index)) },
    {
      header: "What follows",
      width: 6.6,
      cell: (option) => [option.consequence && `${option.consequence}\n`, muted(`${capitalize(effectOf(option))}.`)],
    },
    { header: "Go to", width: 0.9, cell: (option) => placeOf(stepAfter(steps, step, option)) },
  ]);
}

function clocks({ deadlines, reportable }: Step, steps: Step[]): Block[] {
  const rules = deadlines.map(({ rule, duty, citation, due_minute, assumed }) => {
    const due = due_minute === null ? "" : `From here: ${storyClock(due_minute, firstMinuteOf(steps))}`;
    const aside = joinedByDots(due, citation, assumed ? "Assumed from the industry" : "");
    return [bold(`${rule}: `), duty, muted(aside && `\n${aside}`)];
  });
  const learned = listWords(reportable.map((each) => REPORTABLE_NAMES[each]));
  return blocksOf(
    learned && paragraph(`Here the room learns of ${learned}, which may have to be reported.`),
    list(rules),
    rules.length > 0 && note(NOT_LEGAL_ADVICE),
  );
}

/** Those that the story tells come first, and then the most severe. `rest` points to the others. */
export function foremost(findings: Exercise["findings"], { composition }: Exercise, most: number) {
  const isTold = ({ id }: { id: string }) => Number(id in (composition?.parts ?? {}));
  const shown = findings
    .toSorted((a, b) => isTold(b) - isTold(a) || rankOf(a.riskLevel) - rankOf(b.riskLevel))
    .slice(0, most);
  const more = findings.length - shown.length;
  return {
    shown,
    rest: more > 0 && note(`And ${plural(more, "more finding")}, which you can read in the exercise in Muster.`),
  };
}

export const originOf = ({ sourceDocumentName, evidence, fixed }: Exercise["findings"][number]) =>
  joinedByDots(sourceOf(sourceDocumentName, evidence), fixed && "marked fixed");

function findingsBehind({ finding_ids }: Step, exercise: Exercise): Block[] {
  const { findings, composition } = exercise;
  const { shown, rest } = foremost(
    findings.filter(({ id }) => finding_ids.includes(id)),
    exercise,
    MOST_BEHIND,
  );
  return blocksOf(
    list(
      shown.map((finding) => {
        const { id, title, riskLevel } = finding;
        const part = composition?.parts[id];
        const aside = joinedByDots(originOf(finding), part ? `explains ${CAUSE_NAMES[part]}` : "");
        return [levelWord(riskLevel), ` ${title} `, muted(`(${aside})`)];
      }),
    ),
    rest,
  );
}

function references({ objective_ids, csf, attack }: Step, { objectives }: Exercise): string {
  const tested = objectives.flatMap(({ id }, index) => (objective_ids.includes(id) ? `${index + 1}` : []));
  return joinedByDots(
    tested.length > 0 ? `Tests objective${tested.length > 1 ? "s" : ""} ${listWords(tested)}` : "",
    ...csf.map((id) => `NIST CSF ${id}`),
    ...attack.map((id) => `ATT&CK ${id} ${TECHNIQUES[id as TechniqueId] ?? ""}`.trim()),
  );
}

export function stepBlocks(slot: Slot, exercise: Exercise): Block[] {
  const { step, time, heldBack } = slot;
  const { steps, participants } = exercise;
  const next = stepAfter(steps, step);
  const jumps = step.options.length === 0 && next !== steps[step.order];
  return blocksOf(
    group(
      heading(2, `${step.order}. ${step.title}`),
      note(joinedByDots(time, plural(step.duration, "minute"), kindOf(step), references(step, exercise))),
      heldBack && paragraph([caution("Held back. "), `${heldBack}.`]),
      injectBlocks(slot, exercise),
    ),
    section(3, "Notes for you", typedBlocks(step.notes)),
    section(
      3,
      "Ask",
      list(
        step.questions.map(({ role, text }) => [bold(`${askedOf(role, participants)}: `), text]),
        true,
      ),
      step.follow_up && paragraph([muted("If the room is quiet: "), step.follow_up]),
    ),
    step.options.length > 0 && group(heading(3, "The decision"), optionsTable(step, steps)),
    section(
      3,
      "A good answer",
      list(step.good_answer),
      step.plan_quotes.map(({ quote, source }) =>
        paragraph([bold("Their own plan says: "), `“${quote}”`, source && ` (${source})`], "quote"),
      ),
    ),
    section(3, "Clocks", clocks(step, steps)),
    section(3, "Findings behind this step", findingsBehind(step, exercise)),
    jumps && paragraph(bold(next ? `Then go to step ${next.order}.` : "The exercise ends here.")),
  );
}
