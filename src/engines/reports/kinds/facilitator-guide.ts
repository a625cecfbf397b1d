import { GUIDE } from "../../../content/reports/exercise-text.ts";
import { HOTWASH } from "../../../content/scenarios/frame.ts";
import { capitalize, joinedByDots, listWords } from "../../../model/text.ts";
import { THREAT_NAMES } from "../../../model/threat.ts";
import {
  blocksOf,
  callout,
  facts,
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
import type { ReadyFor } from "../engagement.ts";
import type { Block, Pages } from "../model.ts";
import { evaluationForm } from "../write/evaluation-form.ts";
import {
  type Exercise,
  exerciseFront,
  groundRules,
  objectivesSection,
  participantsSection,
  whenAndWhere,
} from "../write/exercise-day.ts";
import { foremost, kindOf, originOf, type Slot, slotsOf, stepBlocks } from "../write/guide-steps.ts";
import { labelledBlocks, typedBlocks } from "../write/typed-blocks.ts";

function agenda(slots: Slot[], { scheduled_for }: Exercise): Block[] {
  const hasCards = slots.some(({ card }) => card);
  return blocksOf(
    table(slots, [
      { header: scheduled_for ? "Time" : "From the start", width: 1.5, cell: ({ time }) => time },
      {
        header: "Step",
        width: 6,
        cell: ({ step, heldBack }) => [`${step.order}. ${step.title}`, muted(heldBack && " (held back)")],
      },
      { header: "Kind", width: 1.6, cell: ({ step }) => kindOf(step) },
      ...(hasCards ? [{ header: "Hand out", width: 1.3, cell: ({ card }: Slot) => card }] : []),
      { header: "Minutes", width: 1, align: "right", cell: ({ step }) => `${step.duration}` },
    ]),
    slots.some(({ heldBack }) => heldBack) &&
      note("A step that is held back is played only if the room’s choices call for it. Times follow the longest path."),
  );
}

/** For an exercise that was written without one. */
const standardHotwash = () =>
  section(
    2,
    HOTWASH.title,
    paragraph(HOTWASH.description),
    section(3, "Ask", list(HOTWASH.questions, true)),
    section(3, "A good answer", list(HOTWASH.answer)),
  );

/** A guide is printed and carried. The discovery document has every finding whole. */
const [MOST_IN_FULL, MOST_LISTED] = [8, 40];

function findingsAppendix(exercise: Exercise): Block[] {
  const { findings, steps, composition } = exercise;
  const { shown, rest } = foremost(findings, exercise, MOST_LISTED);
  const told = shown.filter(({ id }) => composition?.parts[id]);
  const inFull = (told.length > 0 ? told : shown).slice(0, MOST_IN_FULL);
  function useOf({ id, selected }: Exercise["findings"][number]): string {
    const orders = steps.filter(({ finding_ids }) => finding_ids.includes(id)).map(({ order }) => `${order}`);
    if (orders.length > 0) return `Step${orders.length > 1 ? "s" : ""} ${listWords(orders)}`;
    return selected ? "In no step" : "Not selected";
  }
  const entries = inFull.map((finding) =>
    group(
      heading(3, finding.title),
      note([levelWord(finding.riskLevel), ` · ${joinedByDots(originOf(finding), useOf(finding))}`]),
      typedBlocks(finding.description),
      labelledBlocks(
        finding.mitigationOrigin === "suggested" ? "Our suggested mitigation." : "Mitigation.",
        finding.mitigation,
      ),
    ),
  );
  const others = table(
    shown.filter((finding) => !inFull.includes(finding)),
    [
      { header: "Finding", width: 10, cell: (finding) => [finding.title, muted(`\n${originOf(finding)}`)] },
      { header: "Risk", width: 1.6, cell: ({ riskLevel }) => levelWord(riskLevel) },
      { header: "Used in", width: 2, cell: useOf },
    ],
  );
  return section(1, "The findings", entries, section(2, "The other findings", others, rest));
}

export default function facilitatorGuide(engagement: ReadyFor<"facilitator-guide">): Pages {
  const { exercise } = engagement;
  const { composition, steps } = exercise;
  const slots = slotsOf(exercise);
  return {
    form: "report",
    front: exerciseFront("facilitator-guide", engagement),
    blocks: blocksOf(
      section(
        1,
        "Overview",
        callout("For the facilitator alone", paragraph(GUIDE.warning)),
        typedBlocks(exercise.description ?? ""),
        facts({
          ...whenAndWhere(exercise),
          Threat: composition && THREAT_NAMES[composition.threat],
          Audience: composition && capitalize(composition.audience),
        }),
        objectivesSection(exercise),
        participantsSection(exercise, true),
        group(section(2, "Agenda", agenda(slots, exercise))),
      ),
      section(
        1,
        "Before you start",
        section(2, "Preparation", list(GUIDE.preparation)),
        section(2, "Your notes", typedBlocks(exercise.facilitator_notes)),
        groundRules(engagement),
        section(2, "Scenario", exercise.scenario.trim() && callout("Read aloud", typedBlocks(exercise.scenario))),
      ),
      heading(1, "The exercise, step by step"),
      slots.map((slot) => group(stepBlocks(slot, exercise))),
      !steps.some(({ phase }) => phase === "hotwash") && standardHotwash(),
      findingsAppendix(exercise),
      evaluationForm(exercise),
    ),
  };
}
