import type { Step, StepOption } from "./exercise-step.ts";

/** The step that follows `step` when the room takes `option`. Undefined at the end. */
export function stepAfter(steps: readonly Step[], step: Step, option?: StepOption): Step | undefined {
  const target = option?.next_step_id ?? step.next_step_id;
  return target ? steps.find(({ id }) => id === target) : steps[step.order];
}

export function stepsAfter(steps: readonly Step[], step: Step): (Step | undefined)[] {
  const options = step.options.length > 0 ? step.options : [undefined];
  return [...new Set(options.map((option) => stepAfter(steps, step, option)))];
}

/** Follows every path from the first step. A step that none reaches has no start. */
export function walk(steps: readonly Step[]) {
  const lastFirst = new Set<Step>();
  const onPath = new Set<Step>();
  const loopingBack = new Set<Step>();
  function visit(step: Step): void {
    onPath.add(step);
    for (const next of stepsAfter(steps, step)) {
      if (next && onPath.has(next)) loopingBack.add(step);
      else if (next && !lastFirst.has(next)) visit(next);
    }
    onPath.delete(step);
    lastFirst.add(step);
  }
  if (steps[0]) visit(steps[0]);

  /** The minute at which each step starts, on the longest way to it. */
  const starts = new Map<Step, number>();
  const done = new Set<Step>();
  let minutes = 0;
  for (const step of [...lastFirst].reverse()) {
    const start = starts.get(step) ?? 0;
    starts.set(step, start);
    done.add(step);
    minutes = Math.max(minutes, start + step.duration);
    for (const next of stepsAfter(steps, step)) {
      if (next && !done.has(next)) starts.set(next, Math.max(starts.get(next) ?? 0, start + step.duration));
    }
  }
  return { starts, loopingBack, minutes };
}

/** The length of the longest path. */
export const totalMinutes = (steps: readonly Step[]) => walk(steps).minutes;

/** The options that lead to `step`, when it is one of several branches and nothing else leads there. */
export function optionsLeadingTo(steps: readonly Step[], step: Step): StepOption[] {
  const [decision, ...others] = steps.filter((each) => stepsAfter(steps, each).includes(step));
  if (!decision || others.length > 0 || stepsAfter(steps, decision).length < 2) return [];
  return decision.options.filter((option) => stepAfter(steps, decision, option) === step);
}

/** The steps that every way from the first to the end goes through, in the order in which they come. */
export function mainPath(steps: readonly Step[]): Step[] {
  const onward = new Map(steps.map((step) => [step, stepsAfter(steps, step)]));
  function endsWithout(avoided: Step): boolean {
    const reached = new Set([steps[0]]);
    for (const step of reached) {
      if (step && step !== avoided) for (const next of onward.get(step) ?? []) reached.add(next);
    }
    return reached.has(undefined);
  }
  return [...walk(steps).starts].sort(([, a], [, b]) => a - b).flatMap(([step]) => (endsWithout(step) ? [] : step));
}

/** Whether a step is a piece of the incident, and not part of the meeting around it. */
export const isStory = ({ phase }: Pick<Step, "phase">) =>
  phase !== "briefing" && phase !== "break" && phase !== "hotwash";
