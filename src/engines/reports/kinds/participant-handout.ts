import { HANDOUT } from "../../../content/reports/exercise-text.ts";
import { SURVEY, SURVEY_COMMENT } from "../../../model/run/terms.ts";
import { blocksOf, callout, facts, group, heading, note, paragraph, section, table } from "../blocks.ts";
import type { ReadyFor } from "../engagement.ts";
import type { Block, Pages } from "../model.ts";
import { agenda } from "../write/agenda.ts";
import {
  exerciseFront,
  groundRules,
  objectivesSection,
  participantsSection,
  whenAndWhere,
} from "../write/exercise-day.ts";
import { typedBlocks } from "../write/typed-blocks.ts";

// Of the story, this holds only what the room's screen shows before the first inject: title, objectives and scenario.

const feedbackForm = (): Block[] =>
  blocksOf(
    heading(1, "Your feedback", true),
    paragraph(HANDOUT.feedback),
    table(Object.values(SURVEY), [
      { header: "Statement", width: 6, cell: (statement) => statement },
      ...["Disagree", "", "", "", "Agree"].map((header, index) => ({
        header,
        width: 1.5,
        align: "right" as const,
        cell: () => `${index + 1}`,
      })),
    ]),
    heading(3, SURVEY_COMMENT),
    { type: "lines", count: 8 },
  );

export default function participantHandout(engagement: ReadyFor<"participant-handout">): Pages {
  const { exercise } = engagement;
  const opening = callout(undefined, typedBlocks(exercise.scenario));
  return {
    form: "report",
    front: exerciseFront("participant-handout", engagement),
    blocks: blocksOf(
      section(
        1,
        "About this exercise",
        paragraph(HANDOUT.overview),
        facts(whenAndWhere(exercise)),
        objectivesSection(exercise),
        groundRules(engagement),
        section(2, "Agenda", agenda(exercise)),
        participantsSection(exercise, false),
      ),
      opening.length > 0 && section(1, "The opening situation", opening, note(HANDOUT.opening)),
      group(heading(1, "Your notes"), note(HANDOUT.notes), { type: "lines", count: 10 }),
      feedbackForm(),
    ),
  };
}
