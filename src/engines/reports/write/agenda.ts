import { isStory, walk } from "../../../model/step-paths.ts";
import { table } from "../blocks.ts";
import type { Block } from "../model.ts";
import { clockOf, type Exercise } from "./exercise-day.ts";

const STORY = "The incident";
const PARTS: Record<string, [name: string, purpose: string]> = {
  briefing: ["Briefing", "Introductions, ground rules and the opening situation"],
  story: [STORY, "News arrives, and you discuss and decide"],
  break: ["Break", ""],
  hotwash: ["Debrief", "What held, what did not, and who will do what about it"],
};

/** The meeting's outline. Steps' titles, their number and the names of the acts would all hint at what is coming. */
export function agenda(exercise: Exercise): Block[] {
  const { starts, minutes } = walk(exercise.steps);
  const changes = [...starts]
    .sort(([, a], [, b]) => a - b)
    .map(([step, start]) => ({ start, kind: isStory(step) ? "story" : String(step.phase) }))
    .filter(({ kind }, index, all) => kind !== all[index - 1]?.kind);
  const firstOfStory = changes.findIndex(({ kind }) => kind === "story");
  const rows = changes.map(({ start, kind }, index) => {
    const [name = "", purpose = ""] =
      kind === "story" && index > firstOfStory ? [`${STORY}, continued`] : (PARTS[kind] ?? []);
    return { start, name, purpose };
  });
  const clock = clockOf(exercise);
  return table(
    [...rows, { start: minutes, name: "End", purpose: "" }],
    [
      { header: exercise.scheduled_for ? "Time" : "From the start", width: 2, cell: ({ start }) => clock(start) },
      { header: "Part", width: 3, cell: ({ name }) => name },
      { header: "What happens", width: 6, cell: ({ purpose }) => purpose },
    ],
  );
}
