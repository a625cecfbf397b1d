import { addresseeOf } from "../../model/exercise-role.ts";
import { seatedIn, shownStep } from "../../model/run/shown-step.ts";
import type { Person, PhoneView, ScreenView, Stage } from "../../model/run/views.ts";
import { firstMinuteOf, storyClock } from "../../model/story-time.ts";
import { chosenAt, currentStep, isHeld, playedSteps, stepAt } from "./course.ts";
import { costOf, type Sitting, tallyOf } from "./results.ts";
import { votesAt } from "./state.ts";

const storyMinuteOf = ({ script, state }: Sitting) =>
  state.trail
    .flatMap((id) => (state.skipped.includes(id) ? [] : (stepAt(script.steps, state, id)?.story_minute ?? [])))
    .at(-1) ?? null;

/** What the screen and the phones have in common. `isRecipient` for those whom a held inject is meant for. */
function stageOf(sitting: Sitting, isRecipient = false): Stage {
  const { script, state } = sitting;
  const current = currentStep(script.steps, state);
  const holder = current && !isRecipient && isHeld(state, current) ? current.inject?.to : null;
  const step = holder ? undefined : current;
  const room = seatedIn(state.people, script.participants);
  const chosen = step && chosenAt(state, step);
  const minute = current?.phase === "hotwash" ? null : storyMinuteOf(sitting);
  return {
    status: state.status,
    title: script.title,
    client_name: script.client_name,
    is_rehearsal: sitting.isRehearsal,
    is_hotwash: current?.phase === "hotwash",
    scenario: state.trail.length === 1 ? script.scenario : "",
    story_clock: minute === null ? null : storyClock(minute, firstMinuteOf(script.steps)),
    step: step ? shownStep(step, room) : null,
    held_by: holder ? addresseeOf(holder, room) : null,
    tally: step && state.revealed.includes(step.id) ? tallyOf(state, step) : null,
    decision: chosen ? { option_id: chosen.id, consequence: chosen.consequence } : null,
  };
}

/** `join` is null where no phone could open the address. */
export function screenViewOf(sitting: Sitting, join: { address: string; code: string } | null): ScreenView {
  const { script, state } = sitting;
  const stage = stageOf(sitting);
  const minute = storyMinuteOf(sitting);
  const isSummingUp = stage.is_hotwash || state.status === "finished";
  const isOpen = !state.locked && state.status !== "finished";
  return {
    ...stage,
    number: state.number,
    join: join && isOpen ? { ...join, is_shown: state.status === "waiting" || state.code_shown } : null,
    present: state.people.length,
    voted: votesAt(state, stage.step?.id).length,
    surveyed: state.surveys.length,
    deadlines: playedSteps(script.steps, state)
      .flatMap((step) => (isSummingUp || isHeld(state, step) ? [] : step.deadlines))
      .map(({ rule, due_minute }) => ({
        rule,
        minutes_left: due_minute === null || minute === null ? null : due_minute - minute,
      })),
    cost: state.cost_shown ? costOf(sitting) : null,
    objectives: script.objectives.map(({ id, text }) => ({
      text,
      rating: (isSummingUp && state.ratings[id]?.rating) || null,
    })),
    agreed: state.observations
      .filter(({ confirmed }) => isSummingUp && confirmed)
      .map(({ id, kind, text, owner, due }) => ({ id, kind, text, owner, due })),
  };
}

/** Works out what is common once, since a whole room asks at the same moment. Undefined for someone who is not in it. */
export function phoneViewsOf(
  sitting: Sitting,
): (personId: string) => { stage: Stage; me: PhoneView["me"] } | undefined {
  const { script, state } = sitting;
  const current = currentStep(script.steps, state);
  const role = current && isHeld(state, current) ? current.inject?.to : null;
  const forAll = stageOf(sitting);
  const forRole = role ? stageOf(sitting, true) : forAll;
  const people = new Map<string, Person>(state.people.map((person) => [person.id, person]));
  const votes = new Map(votesAt(state, current?.id).map((vote) => [vote.by, vote]));
  const remarks = state.remarks.filter(({ step_id }) => step_id === current?.id);
  const surveyed = new Set(state.surveys.map(({ by }) => by));

  return (personId) => {
    const person = people.get(personId);
    if (!person) return undefined;
    const is_alone = Boolean(role && person.roles.includes(role));
    const vote = votes.get(personId);
    return {
      stage: is_alone ? forRole : forAll,
      me: {
        name: person.name,
        is_alone,
        vote: vote ? { option_id: vote.option_id, confidence: vote.confidence } : null,
        said: remarks.filter(({ by }) => by === personId).map(({ id, kind, text }) => ({ id, kind, text })),
        has_surveyed: surveyed.has(personId),
      },
    };
  };
}
