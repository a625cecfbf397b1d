import { NOT_LEGAL_ADVICE } from "../content/obligations.ts";
import type { Composed } from "../engines/scenario/compose.ts";
import type { CopiedFinding } from "../model/exercise.ts";
import { ROLE_NAMES } from "../model/exercise-role.ts";
import type { Step } from "../model/exercise-step.ts";
import { sourceOf } from "../model/place.ts";
import { askedOf, conditionOf, effectOf, whenAndHow } from "../model/step-wording.ts";
import { CAUSE_NAMES } from "../model/story.ts";
import { firstMinuteOf, storyClock } from "../model/story-time.ts";
import { lettered, listWords } from "../model/text.ts";

type Script = Composed & { findings: CopiedFinding[] };

const section = (heading: string, lines: string[]) =>
  lines.length > 0 ? `${heading}\n${lines.map((line) => `  - ${line}`).join("\n")}` : "";
const joined = (parts: (string | false | null | undefined)[], by = "\n\n") => parts.filter(Boolean).join(by);

/** The exercise as text for its facilitator. */
export function scriptOf(exercise: Script): string {
  const { title, scenario, objectives, participants, steps, findings, composition } = exercise;
  const seats = participants.map(({ name, roles }) =>
    joined([name, listWords(roles.map((id) => ROLE_NAMES[id]))], ": "),
  );
  const leftOut = findings.filter(({ id }) => composition.left_out.includes(id)).map((finding) => finding.title);
  return joined([
    `${title}\n${composition.minutes} minutes, ${composition.audience} room, plot ${composition.plot}, seed ${composition.seed}`,
    scenario,
    section(
      "Objectives",
      objectives.map(({ text }) => text),
    ),
    section("In the room", seats),
    ...steps.map((step) => stepOf(step, exercise)),
    section("Findings left out for lack of time", leftOut),
  ]);
}

function stepOf(step: Step, { steps, participants, findings, composition }: Script): string {
  const { inject } = step;
  const clock = (minute: number) => storyClock(minute, firstMinuteOf(steps));
  const linked = findings.filter(({ id }) => step.finding_ids.includes(id));

  return joined([
    joined(
      [
        `== ${step.order}. ${step.title} (${step.type}, ${step.duration} min)`,
        conditionOf(steps, step),
        ...whenAndHow(steps, step, participants),
        inject?.subject && `Subject: ${inject.subject}`,
      ],
      "\n",
    ),
    step.description,
    inject?.detail && `Technical detail: ${inject.detail}`,
    joined(
      [
        section(
          "Ask",
          step.questions.map(({ role, text }) => `${askedOf(role, participants)}: ${text}`),
        ),
        section(
          "Options",
          step.options.map(
            (option, index) => `${lettered(option.label, index)}. ${option.consequence} (${effectOf(option)})`,
          ),
        ),
        section("A good answer", [
          ...step.good_answer,
          ...step.plan_quotes.map(({ quote, source }) => `Their own plan says: “${quote}” (${source})`),
        ]),
        step.follow_up && `If the room is quiet: ${step.follow_up}`,
        section(
          `Clocks. ${NOT_LEGAL_ADVICE}`,
          step.deadlines.map(({ rule, duty, citation, due_minute, assumed }) =>
            joined(
              [
                `${rule}${assumed ? ", assumed from the industry" : ""}: ${duty}`,
                due_minute !== null && `From here, that is ${clock(due_minute)}.`,
                citation && `(${citation})`,
              ],
              " ",
            ),
          ),
        ),
        section(
          "Findings",
          linked.map(({ id, title, riskLevel, sourceDocumentName, evidence }) => {
            const part = composition.parts[id];
            return `${title} (${joined([riskLevel, part && CAUSE_NAMES[part], sourceOf(sourceDocumentName, evidence)], "; ")})`;
          }),
        ),
        step.notes && `Notes: ${step.notes.replaceAll("\n\n", " ")}`,
        step.csf.length > 0 && `References: ${[...step.csf, ...step.attack].join(", ")}`,
      ],
      "\n",
    ),
  ]);
}
