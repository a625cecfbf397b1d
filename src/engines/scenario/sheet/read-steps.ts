import {
  BLANK_INJECT,
  BLANK_OPTION,
  BLANK_STEP,
  renumber,
  STEP_MINUTES,
  STEP_TYPES,
  type Step,
} from "../../../model/exercise-step.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { StepsReading } from "../../../model/scenario.ts";
import { fold, letterOf, shorten, unbroken } from "../../../model/text.ts";
import type { Block } from "../../reading/document.ts";
import { ReadError } from "../../reading/read-error.ts";
import { mapTexts } from "../texts.ts";
import { channelIn, linesIn, minutesIn, questionIn, roleIn, storyTimeReader } from "./cells.ts";
import { type StepRow, stepRowsIn } from "./rows.ts";

/** The steps in a consultant's own sheet. What cannot be read is kept in the step's notes, with a warning. */
export function readSteps(blocks: Block[], newId: () => string): StepsReading {
  const warnings: string[] = [];
  const rows = stepRowsIn(blocks, warnings).map((row) => ({ ...row, id: newId() }));
  if (rows.length > LIMITS.exerciseSteps)
    throw new ReadError(
      "too_large",
      `This file has ${rows.length} steps. An exercise can have at most ${LIMITS.exerciseSteps}.`,
    );

  const objectives = new Map<string, { id: string; text: string }>();
  const storyMinuteIn = storyTimeReader();

  function objectiveId(text: string): string {
    const objective = objectives.get(fold(text)) ?? { id: newId(), text: shorten(text) };
    objectives.set(fold(text), objective);
    return objective.id;
  }

  function stepOf({ id, cells, extras, place }: StepRow & { id: string }): Omit<Step, "order"> {
    const notes = [cells.notes, ...extras];
    function read<Value>(what: string, text: string, reader: (text: string) => Value | undefined): Value | undefined {
      const value = text ? reader(text) : undefined;
      if (text && value === undefined) {
        warnings.push(
          `${place}: “${shorten(unbroken(text), 40)}” could not be read as ${what}, so it is in the step’s notes.`,
        );
        notes.push(`Given as ${what}: ${text}`);
      }
      return value;
    }
    const stepCalled = (name: string) =>
      read("the next step", name, () => {
        const wanted = fold(name).replace(/^step /, "");
        return rows.find((row, index) =>
          [row.cells.number || String(index + 1), fold(row.cells.title)].includes(wanted),
        )?.id;
      }) ?? null;
    function listed(text: string): string[] {
      const lines = linesIn(text);
      if (lines.length <= LIMITS.stepEntries) return lines;
      warnings.push(`${place}: a list has over ${LIMITS.stepEntries} lines, so the rest are in the step’s notes.`);
      notes.push(lines.slice(LIMITS.stepEntries).join("\n"));
      return lines.slice(0, LIMITS.stepEntries);
    }

    const given = read("minutes", cells.duration, minutesIn) ?? STEP_MINUTES.default;
    const duration = Math.min(Math.max(given, STEP_MINUTES.min), STEP_MINUTES.max);
    if (duration !== given)
      warnings.push(`${place}: ${given} minutes became ${duration}, the nearest that a step allows.`);
    const time = read("a time in the story", cells.time, storyMinuteIn);
    const options = listed(cells.options).map((written, index) => {
      const line = written.replace(new RegExp(`^${letterOf(index)}[.)] `), "");
      const [choice = "", target = ""] = line.split(/ ?(?:->|→) ?(?=[^>→]*$)/);
      const [label = "", ...consequence] = choice.split("|").map((part) => part.trim());
      return {
        ...BLANK_OPTION,
        id: newId(),
        label: label || line,
        consequence: consequence.join(" "),
        next_step_id: stepCalled(target),
      };
    });
    const channel = read("a channel", cells.channel, channelIn);
    const to = read("a role", cells.to.replace(/^(all|everyone|all players)$/i, ""), roleIn) ?? null;
    const { from, subject } = cells;

    const step = {
      ...BLANK_STEP,
      id,
      title: unbroken(cells.title) || shorten(unbroken(cells.description), 60),
      description: cells.description || cells.title,
      type:
        read("a type", cells.type, (text) => STEP_TYPES.find((type) => fold(text).includes(type))) ??
        (options.length > 0 ? "decision" : "discussion"),
      duration,
      story_minute: time ?? null,
      inject:
        channel || from || to || subject ? { ...BLANK_INJECT, channel: channel ?? "report", from, to, subject } : null,
      questions: listed(cells.questions).map(questionIn),
      options,
      next_step_id: stepCalled(cells.next),
      good_answer: listed(cells.answer),
      follow_up: cells.followUp,
      objective_ids: listed(cells.objective).map(objectiveId),
      csf:
        read("a NIST CSF reference", cells.csf, (text) =>
          text
            .toUpperCase()
            .match(/\b[A-Z]{2}\.[A-Z]{2}-\d\d\b/g)
            ?.slice(0, LIMITS.stepEntries),
        ) ?? [],
      notes: notes.filter(Boolean).join("\n"),
    };
    return mapTexts(step, (text, _, maxLength) => {
      if (text.length > maxLength)
        warnings.push(`${place}: a text was cut to ${maxLength.toLocaleString("en-US")} characters.`);
      return shorten(text, maxLength);
    });
  }

  return { steps: renumber(rows.map(stepOf)), objectives: [...objectives.values()], warnings };
}
