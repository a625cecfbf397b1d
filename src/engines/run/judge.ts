import { LIMITS } from "../../model/limits.ts";
import type { Action, ActionOf } from "../../model/run/events.ts";
import type { Script } from "../../model/run/run.ts";
import { chosenAt, currentStep, isHeld, isUndecided, nextStep, stepAt } from "./course.ts";
import { heldOn, type RunState, votesAt } from "./state.ts";

/** An action that has been taken already, or overtaken, is "ignored": sending it again does no harm. */
export type Verdict = "recorded" | "ignored" | { refusal: string };

const MOST_CHANGES = 20;

const refuse = (refusal: string): Verdict => ({ refusal });
const unless = (isRepeat: boolean): Verdict => (isRepeat ? "ignored" : "recorded");
const NO_STEP = refuse("That step is not in this run.");

/** The record can be corrected after the room has left. Nothing else can happen then. */
const CORRECTIONS: Action["type"][] = [
  "observe",
  "rate",
  "sign_off",
  "attend",
  "remove",
  "reveal",
  "paper",
  "survey_form",
  "summarize",
];

/** Whether `by` may take this action now. */
export function judge(script: Script, state: RunState, by: string, action: Action): Verdict {
  const { status, people } = state;
  const isTypedIn = state.paper && (action.type === "decide" || action.type === "hands");
  const isReason = action.type === "decide" && action.option_id === undefined;
  const isCorrection = CORRECTIONS.includes(action.type) || isTypedIn || isReason;
  if (status === "finished" && !isCorrection)
    return action.type === "finish" ? "ignored" : refuse("This exercise has finished.");
  const isPresent = (id: string) => people.some((person) => person.id === id);
  const full =
    people.length >= LIMITS.participants && refuse(`A run can have at most ${LIMITS.participants} participants.`);

  const step = "step_id" in action ? stepAt(script.steps, state, action.step_id ?? undefined) : undefined;
  if ("step_id" in action && action.step_id && !step) return NO_STEP;
  const optionIds =
    action.type === "hands" ? Object.keys(action.counts) : "option_id" in action ? [action.option_id] : [];
  if (optionIds.some((id) => id && !step?.options.some((option) => option.id === id)))
    return refuse("That is not an option of this step.");

  switch (action.type) {
    case "start":
      return unless(status !== "waiting");
    case "pause":
      return unless(status !== "running");
    case "resume":
      return unless(status !== "paused");
    case "next":
    case "skip":
    case "back":
    case "go":
      return judgeMove(script, state, action);
    case "finish":
      return status === "waiting" ? refuse("This run has not started. Delete it instead.") : "recorded";
    case "drop":
      if (step?.phase === "hotwash") return refuse("The hotwash cannot be dropped.");
      return unless(state.dropped.includes(action.step_id) === action.dropped);
    case "add_inject":
      if (status === "waiting") return refuse("Start the exercise first.");
      if (state.added.length >= LIMITS.exerciseSteps)
        return refuse(`A run can have at most ${LIMITS.exerciseSteps} added injects.`);
      return unless(stepAt(script.steps, state, action.id) !== undefined);
    case "decide":
      return state.paper ? "recorded" : judgeDecision(script, state, action);
    case "paper":
      return status === "waiting" || state.paper ? "recorded" : refuse("This run was started live.");
    case "sign_off":
      return action.next_test_on && action.next_test_on <= (heldOn(state, script.time_zone) ?? "")
        ? refuse("The next test has to come after this one.")
        : "recorded";
    case "survey_form":
      return state.survey_forms.length >= LIMITS.participants && !state.survey_forms.some(({ id }) => id === action.id)
        ? refuse(`A run can have at most ${LIMITS.participants} survey forms.`)
        : "recorded";
    case "observe": {
      const isNew = !state.observations.some(({ id }) => id === action.id);
      if (state.removed.includes(action.id)) return "ignored";
      if (isNew && state.observations.length >= LIMITS.listItems)
        return refuse(`A run can have at most ${LIMITS.listItems} observations.`);
      return isNew && !action.kind && !action.removed
        ? refuse("Please say whether it is a strength, a gap or an action.")
        : "recorded";
    }
    case "rate":
      return script.objectives.some(({ id }) => id === action.objective_id)
        ? "recorded"
        : refuse("That objective is not in this run.");
    case "join":
      if (isPresent(by)) return "ignored";
      if (state.removed.includes(by)) return refuse("The facilitator has removed you from this exercise.");
      return state.locked ? refuse("The facilitator has locked this room. Ask to be let in.") : full || "recorded";
    case "attend":
      return (!isPresent(action.person_id) && full) || "recorded";
    case "confirm_roles":
    case "remove":
      return unless(!isPresent(action.person_id));
    case "vote":
    case "say":
    case "survey":
      return isPresent(by)
        ? judgeParticipant(script, state, by, action)
        : refuse("You are no longer in this exercise.");
    default:
      return "recorded";
  }
}

function judgeMove({ steps }: Script, state: RunState, action: ActionOf<"next" | "skip" | "back" | "go">): Verdict {
  const current = currentStep(steps, state);
  if (!current) return refuse("Start the exercise first.");
  if (action.from !== state.position) return "ignored";
  if (action.type === "go") return unless(action.step_id === current.id);
  if (action.type === "back") return unless(state.trail.length < 2);
  if (action.type === "next" && isUndecided(state, current))
    return refuse("Record what the room decided, or skip this step.");
  return nextStep(steps, state, current, action.type === "skip") ? "recorded" : refuse("This is the last step.");
}

function judgeDecision({ steps }: Script, state: RunState, { step_id, option_id }: ActionOf<"decide">): Verdict {
  const current = currentStep(steps, state);
  const step = stepAt(steps, state, step_id);
  // The story has followed the old choice, and would no longer match its own record.
  const isLate =
    option_id !== undefined && step && step !== current && (chosenAt(state, step)?.id ?? null) !== option_id;
  return isLate ? refuse("Go back to that step to change its decision.") : "recorded";
}

function judgeParticipant(
  { steps }: Script,
  state: RunState,
  by: string,
  action: ActionOf<"vote" | "say" | "survey">,
): Verdict {
  const current = currentStep(steps, state);
  const isOwn = (sent: { by: string }) => sent.by === by;
  const tooOften = refuse("That has been changed too often.");

  if (action.type === "say") {
    if (state.remarks.some(({ id }) => id === action.id)) return "ignored";
    const isMany = state.remarks.filter(isOwn).length >= LIMITS.remarksEach;
    return isMany ? refuse(`One person can send at most ${LIMITS.remarksEach} messages.`) : "recorded";
  }
  if (action.type === "survey") {
    const before = state.surveys.find(isOwn);
    if (JSON.stringify([before?.scores, before?.comment]) === JSON.stringify([action.scores, action.comment]))
      return "ignored";
    if (current?.phase !== "hotwash") return refuse("The survey opens at the hotwash.");
    return (before?.changes ?? 0) >= MOST_CHANGES ? tooOften : "recorded";
  }
  const before = votesAt(state, action.step_id).find(isOwn);
  if (before?.option_id === action.option_id && before.confidence === action.confidence) return "ignored";
  const isOpen =
    current?.id === action.step_id &&
    !isHeld(state, current) &&
    isUndecided(state, current) &&
    !state.revealed.includes(current.id);
  if (!isOpen) return refuse("The vote has closed.");
  return (before?.changes ?? 0) >= MOST_CHANGES ? tooOften : "recorded";
}
