import { randomUUID } from "node:crypto";
import { DECISIONS, RATINGS_GIVEN, SIGN_OFF, SURVEYS } from "../../../content/sample/exercise-day.ts";
import { apply } from "../../../engines/run/apply.ts";
import { currentStep, isHeld } from "../../../engines/run/course.ts";
import { judge } from "../../../engines/run/judge.ts";
import { NEW_RUN } from "../../../engines/run/state.ts";
import { daysAfter } from "../../../model/calendar.ts";
import type { Exercise } from "../../../model/exercise.ts";
import type { Step } from "../../../model/exercise-step.ts";
import type { Action, RunEvent } from "../../../model/run/events.ts";
import type { Script } from "../../../model/run/run.ts";
import { mirrorSummary } from "../after-action/queries.ts";
import { openRun } from "../runs/queries.ts";
import { storeEvents } from "../runs/store.ts";
import { dayOf } from "./steps.ts";
import type { Workshop } from "./workshop.ts";

export async function playExercise({ platform, scope }: Workshop, exercise: Exercise, startsAt: string) {
  const { id } = (await openRun(platform, scope, exercise.id, { rehearsal: false })).run;
  const row = await scope.db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
  const { events, state } = play(row.script, scope.userId, startsAt);
  await storeEvents(scope.db, row, events, state);
  await mirrorSummary(scope, exercise.id, { id, state });
}

/** Every action passes the same judge as in a live room, on a clock that gives each step its minutes. */
function play(script: Script, facilitator: string, startsAt: string) {
  const events: RunEvent[] = [];
  const room = script.participants.map((person) => ({ ...person, seat: randomUUID() }));
  let [state, clock] = [NEW_RUN, Date.parse(startsAt)];

  function act(action: Action, by = facilitator): void {
    const verdict = judge(script, state, by, action);
    if (verdict !== "recorded") throw new Error(`The sample's run cannot ${action.type}: ${JSON.stringify(verdict)}`);
    const event = { number: state.number + 1, at: new Date(clock).toISOString(), by, action };
    events.push(event);
    state = apply(script.steps, state, event);
  }

  function decide({ id: step_id, options, title }: Step): void {
    const decision = DECISIONS[title];
    if (!decision) throw new Error(`The sample has no decision for “${title}”.`);
    const optionAt = (place = 0) => options[place]?.id ?? "";
    for (const [place, { seat }] of room.entries()) {
      const vote = decision.votes[place];
      act(
        { type: "vote", step_id, option_id: optionAt(vote), confidence: vote === decision.chosen ? "high" : "low" },
        seat,
      );
    }
    act({ type: "reveal", step_id, revealed: true });
    act({ type: "decide", step_id, option_id: optionAt(decision.chosen), reason: decision.reason });
    for (const { dueIn, ...note } of decision.notes) {
      const due = dueIn === undefined ? null : daysAfter(dayOf(startsAt), dueIn);
      act({ type: "observe", id: randomUUID(), step_id, due, confirmed: true, ...note });
    }
  }

  for (const { seat, name, role, roles } of room) {
    act({ type: "join", name, role }, seat);
    act({ type: "confirm_roles", person_id: seat, roles });
  }
  act({ type: "start" });
  for (let step = currentStep(script.steps, state); step; step = currentStep(script.steps, state)) {
    clock += step.duration * 60_000;
    if (step.phase === "hotwash") break;
    if (isHeld(state, step)) act({ type: "share", step_id: step.id });
    if (step.options.length > 0) decide(step);
    act({ type: "next", from: state.position });
  }
  for (const [place, survey] of SURVEYS.entries()) act({ type: "survey", ...survey }, room[place]?.seat);
  for (const [place, [rating, note]] of RATINGS_GIVEN.entries())
    act({ type: "rate", objective_id: script.objectives[place]?.id ?? "", rating, note });
  act({ type: "sign_off", ...SIGN_OFF });
  act({ type: "finish" });
  return { events, state };
}
