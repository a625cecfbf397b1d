import type { AfterAction, EarlierRun } from "../../model/after-action.ts";
import { longDay } from "../../model/calendar.ts";
import type { Exercise } from "../../model/exercise.ts";
import { rolesHeldBy } from "../../model/exercise-role.ts";
import { namedAmong } from "../../model/person-name.ts";
import type { Script } from "../../model/run/run.ts";
import { RATINGS } from "../../model/run/terms.ts";
import type { PlanAction } from "../../model/scip/action.ts";
import { standingOf } from "../../model/scip/standing.ts";
import { fold, shorten, unbroken } from "../../model/text.ts";

const MOST_RETESTED = 2;
const MOST_LISTED = 15;

type Story = Pick<Exercise, "objectives" | "steps">;

/**
 * Adds last time's weakest objectives in their own words, so that the two ratings can be compared.
 * Each is tested by the new steps of the phase in which it was mostly tested then.
 */
export function withRetests(story: Story, last: EarlierRun, played: Script, newId: () => string): Story {
  const weakest = last.objectives
    .filter(
      ({ rating, text }) =>
        rating && rating !== "P" && !story.objectives.some((each) => fold(each.text) === fold(text)),
    )
    .toSorted((a, b) => RATINGS.indexOf(b.rating ?? "P") - RATINGS.indexOf(a.rating ?? "P"))
    .filter(({ rating }, index) => index === 0 || rating !== "S")
    .slice(0, MOST_RETESTED);
  const retests = weakest.map(({ text }) => {
    const before = played.objectives.find((each) => each.text === text)?.id ?? "";
    const phases = played.steps.filter(({ objective_ids }) => objective_ids.includes(before)).map(({ phase }) => phase);
    const timesIn = (wanted: unknown) => phases.filter((phase) => phase === wanted).length;
    return { id: newId(), text, phase: phases.toSorted((a, b) => timesIn(b) - timesIn(a))[0] ?? "response" };
  });
  return {
    objectives: [...story.objectives, ...retests.map(({ id, text }) => ({ id, text }))],
    steps: story.steps.map((step) => ({
      ...step,
      objective_ids: [...step.objective_ids, ...retests.flatMap(({ id, phase }) => (phase === step.phase ? id : []))],
    })),
  };
}

/** Those who came, by the names and addresses that they were invited at. If nobody was recorded, those who were invited. */
export function roomAgain(attendance: AfterAction["attendance"], invited: Script["participants"]) {
  const came = attendance.map(({ name, role, roles }) => {
    const known = namedAmong(name, invited);
    return { name: known?.name ?? name, role, roles: rolesHeldBy({ role, roles }), email: known?.email ?? null };
  });
  return came.length > 0 ? came : invited;
}

function listed(lead: string, entries: [text: string, standing: string][]): string[] {
  const lines = entries
    .slice(0, MOST_LISTED)
    .map(([text, standing]) => `• ${shorten(unbroken(text), 200)} (${standing.toLowerCase()})`);
  const more = entries.length > lines.length ? [`And ${entries.length - lines.length} more.`] : [];
  return lines.length > 0 ? [[lead, ...lines, ...more].join("\n")] : [];
}

/** What the facilitator should watch for. */
export const followUpNotes = (last: EarlierRun | null, undone: PlanAction[]) =>
  [
    ...listed(
      `Gaps of ${last ? longDay(last.held_on) : "last time"}. Watch whether they come back:`,
      last?.gaps.map(({ text, progress }) => [text, progress]) ?? [],
    ),
    ...listed(
      "Actions of the plan that are not done. Ask what each would have changed:",
      undone.map((action) => [action.title, standingOf(action)]),
    ),
  ].join("\n\n");
