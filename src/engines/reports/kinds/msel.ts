import { ROLE_NAMES } from "../../../model/exercise-role.ts";
import type { Step, StepOption } from "../../../model/exercise-step.ts";
import { walk } from "../../../model/step-paths.ts";
import { conditionOf } from "../../../model/step-wording.ts";
import { CHANNEL_NAMES } from "../../../model/story.ts";
import { capitalize, lettered, unbroken } from "../../../model/text.ts";
import type { ReadyFor } from "../engagement.ts";
import type { Workbook } from "../model.ts";
import { clockOf, exerciseFront } from "../write/exercise-day.ts";
import { injectOf } from "../write/inject-blocks.ts";
import { sheetOf } from "../write/sheet.ts";

const bulleted = (text: string) => `• ${unbroken(text)}`;
const questionLine = ({ role, text }: Step["questions"][number]) =>
  bulleted(role ? `${ROLE_NAMES[role]}: ${text}` : text);

/** The headings and the way that lists are written are those that the import of steps reads. */
export default function eventsList(engagement: ReadyFor<"msel">): Workbook {
  const { exercise } = engagement;
  const { steps, objectives } = exercise;
  const [{ starts }, clock] = [walk(steps), clockOf(exercise)];
  const numberOf = (id: string | null) => steps.find((step) => step.id === id)?.order;

  function optionLine({ label, consequence, next_step_id }: StepOption, index: number): string {
    const next = numberOf(next_step_id);
    return lettered(unbroken(`${label}${consequence && ` | ${consequence}`}${next ? ` → Step ${next}` : ""}`), index);
  }
  const deliveryOf = (step: Step) => {
    const start = starts.get(step);
    return start === undefined ? "As needed" : clock(start);
  };
  const objectivesOf = (step: Step) => objectives.filter(({ id }) => step.objective_ids.includes(id));
  const conditionsOf = (step: Step) => [
    conditionOf(steps, step),
    !starts.has(step) && "Held back: no step leads here",
    step.inject?.alone && step.inject.to && `For ${ROLE_NAMES[step.inject.to]} alone, who must tell the room`,
  ];

  const start = exercise.scheduled_for
    ? `It starts at ${clockOf(exercise, "long")(0)}.`
    : "Times count from the start.";
  const note = `For the facilitator alone. ${start} Delivery times follow the longest path.`;
  const events = sheetOf({ name: "Events", note }, steps, [
    { header: "No.", width: 7, cell: ({ order }) => order },
    { header: "Title", width: 20, cell: ({ title }) => title },
    { header: "Delivery time", width: 12, cell: deliveryOf },
    { header: "Scenario time", width: 15, cell: (step) => injectOf(step, exercise).envelope.When || null },
    { header: "Condition", width: 19, cell: conditionsOf },
    { header: "Type", width: 13, cell: ({ type }) => capitalize(type) },
    { header: "Channel", width: 13, cell: ({ inject }) => inject && CHANNEL_NAMES[inject.channel] },
    { header: "From", width: 17, cell: ({ inject }) => inject?.from },
    { header: "To", width: 18, cell: ({ inject }) => inject && (inject.to ? ROLE_NAMES[inject.to] : "Everyone") },
    { header: "Subject", width: 16, isOptional: true, cell: ({ inject }) => inject?.subject },
    { header: "Message", width: 62, cell: ({ description }) => description },
    { header: "Expected response", width: 48, cell: ({ good_answer }) => good_answer.map(bulleted) },
    { header: "Objective", width: 26, cell: (step) => objectivesOf(step).map(({ text }) => bulleted(text)) },
    { header: "Minutes", width: 12, cell: ({ duration }) => duration },
    { header: "Technical detail", width: 36, isOptional: true, cell: ({ inject }) => inject?.detail },
    { header: "Questions", width: 40, cell: ({ questions }) => questions.map(questionLine) },
    { header: "Options", width: 54, isOptional: true, cell: ({ options }) => options.map(optionLine) },
    { header: "Next step", width: 9, isOptional: true, cell: ({ next_step_id }) => numberOf(next_step_id) },
    { header: "Follow-up", width: 24, isOptional: true, cell: ({ follow_up }) => follow_up },
    { header: "Facilitator notes", width: 54, cell: ({ notes }) => notes },
    { header: "NIST CSF", width: 13, isOptional: true, cell: ({ csf }) => csf },
  ]);
  return { form: "workbook", front: exerciseFront("msel", engagement), sheets: [events] };
}
