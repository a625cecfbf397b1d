import type { RecordedDecision } from "../../model/after-action.ts";
import type { Step } from "../../model/exercise-step.ts";
import { firstMinuteOf, storyClock } from "../../model/story-time.ts";
import { listWords } from "../../model/text.ts";
import { chosenAt, stepAt } from "../run/course.ts";
import { tallyOf } from "../run/results.ts";
import { type RunState, votesAt } from "../run/state.ts";

type Option = RecordedDecision["options"][number];

/** One voice against ten is not a divided room. */
const DIVIDED_FROM = 1 / 4;

function disagreementOver(options: Option[], votes: number): string | null {
  const backed = options.filter((option) => option.votes > 0).sort((a, b) => b.votes - a.votes);
  const [first, chosen] = [backed[0], options.find(({ is_chosen }) => is_chosen)];
  if (!first) return null;
  const isOverruled = chosen && chosen.votes < first.votes;
  if (!isOverruled && (votes - first.votes) / votes < DIVIDED_FROM) return null;
  const split = `The vote was ${listWords(backed.map((option) => `${option.votes} for “${option.label}”`))}.`;
  if (!chosen) return `${split} No decision was recorded.`;
  return `${split} The room decided on “${chosen.label}”${isOverruled ? ", which was not the most popular choice" : ""}.`;
}

export const toldAt = (steps: Step[], { id, title, story_minute, inject, description }: Step) => ({
  ...{ step_id: id, title, told_by: inject?.from ?? "", situation: description },
  story_clock: story_minute === null ? null : storyClock(story_minute, firstMinuteOf(steps)),
});

function decisionAt(steps: Step[], state: RunState, step: Step): RecordedDecision {
  // Hands were raised in the open. What phones sent is a secret until the facilitator reveals it.
  const has_hidden_votes = votesAt(state, step.id).length > 0 && !state.revealed.includes(step.id);
  const [chosen, tally] = [chosenAt(state, step), has_hidden_votes ? [] : tallyOf(state, step)];
  const options = step.options.map(({ id, label }, index) => ({
    ...{ id, label, is_chosen: id === chosen?.id },
    votes: tally[index]?.votes ?? 0,
    unsure: tally[index]?.confidence.low ?? 0,
  }));
  const votes = options.reduce((total, option) => total + option.votes, 0);
  return {
    ...toldAt(steps, step),
    ...{ options, votes, has_hidden_votes },
    disagreement: disagreementOver(options, votes),
    consequence: chosen?.consequence ?? "",
    reason: state.decisions[step.id]?.reason ?? "",
  };
}

/** Those that the room faced, in order. One that was skipped counts only if people had voted on it. */
export function decisionsOf(steps: Step[], state: RunState): RecordedDecision[] {
  return [...new Set(state.trail)]
    .flatMap((id) => stepAt(steps, state, id) ?? [])
    .filter(({ options }) => options.length > 0)
    .map((step) => decisionAt(steps, state, step))
    .filter(({ step_id, votes, has_hidden_votes }) => !state.skipped.includes(step_id) || votes || has_hidden_votes);
}

export const choiceIn = ({ options }: RecordedDecision) => options.find(({ is_chosen }) => is_chosen);
