import { BLANK_STEP, type Step } from "../../model/exercise-step.ts";
import type { ActionOf, RunEvent } from "../../model/run/events.ts";
import type { Observation } from "../../model/run/views.ts";
import { instantOf } from "../../model/time-zone.ts";
import { chosenAt, currentStep, nextStep, stepsAhead, stepsOnPaper } from "./course.ts";
import { type Latest, NEW_RUN, type RunState, votesAt } from "./state.ts";

const BLANK_OBSERVATION = { step_id: null, kind: "gap", text: "", owner: "", due: null, confirmed: false } as const;

const toggled = (ids: string[], id: string, isIn: boolean) => [
  ...ids.filter((each) => each !== id),
  ...(isIn ? [id] : []),
];

/** Changes the entry that `isIt` picks, or adds one. */
function put<Item>(items: Item[], isIt: (item: Item) => boolean, make: (before?: Item) => Item): Item[] {
  const at = items.findIndex(isIt);
  return at < 0 ? [...items, make()] : items.with(at, make(items[at]));
}

const withLatest = <Sent>(all: Latest<Sent>[], by: string, sent: Sent) =>
  put(
    all,
    (each) => each.by === by,
    (before) => ({ ...sent, by, changes: (before?.changes ?? 0) + 1 }),
  );

export function withObservation(
  observations: Observation[],
  { type: _, removed, ...given }: ActionOf<"observe">,
): Observation[] {
  const isIt = ({ id }: Observation) => id === given.id;
  if (removed) return observations.filter((each) => !isIt(each));
  return put(observations, isIt, (before) => ({ ...BLANK_OBSERVATION, ...before, ...given }));
}

/** Books the time since the clock last started. A computer's clock that was set back books none. */
function clockAt({ clock, trail }: RunState, at: string, isRunning: boolean): RunState["clock"] {
  const passed = clock.running_since ? Math.max(Date.parse(at) - Date.parse(clock.running_since), 0) : 0;
  const current = trail.at(-1);
  return {
    total_ms: clock.total_ms + passed,
    step_ms: current ? { ...clock.step_ms, [current]: (clock.step_ms[current] ?? 0) + passed } : clock.step_ms,
    running_since: isRunning ? at : null,
  };
}

/** What one event changes. It was checked when it was recorded, so nothing is refused here. */
function changesBy(steps: Step[], state: RunState, { at, by, action }: RunEvent): Partial<RunState> {
  const current = currentStep(steps, state);
  function along(trail: (string | undefined)[], skipped = state.skipped): Partial<RunState> {
    const ids = trail.flatMap((id) => id ?? []);
    const here = ids.at(-1) ?? "";
    return {
      trail: ids,
      position: state.position + 1,
      skipped: toggled(skipped, here, false),
      dropped: toggled(state.dropped, here, false),
      clock: clockAt(state, at, state.status !== "paused"),
    };
  }
  /** After going back, what had been played on the way to `end` is part of the story again. */
  function trailUpTo(end?: string): string[] {
    const ahead = stepsAhead(steps, state).map(({ id }) => id);
    const between = end === undefined ? ahead : ahead.slice(0, Math.max(ahead.indexOf(end), 0));
    const isPlayed = (id: string) => id in state.clock.step_ms && !state.dropped.includes(id);
    return [...state.trail, ...between.filter((id) => isPlayed(id) && !state.trail.includes(id))];
  }

  switch (action.type) {
    case "start": {
      const first = steps[0] && state.dropped.includes(steps[0].id) ? nextStep(steps, state, steps[0], true) : steps[0];
      return { ...along([first?.id]), status: "running", started_at: at };
    }
    case "pause":
      return { status: "paused", clock: clockAt(state, at, false) };
    case "resume":
      return { status: "running", clock: clockAt(state, at, true) };
    case "finish":
      return { status: "finished", finished_at: at, trail: trailUpTo(), clock: clockAt(state, at, false) };
    case "next":
      return along([...state.trail, current && nextStep(steps, state, current)?.id]);
    case "skip":
      return along(
        [...state.trail, current && nextStep(steps, state, current, true)?.id],
        // A decision that was taken has been played, whichever button leaves it.
        toggled(state.skipped, current?.id ?? "", !(current && chosenAt(state, current))),
      );
    case "back":
      return along(state.trail.slice(0, -1));
    case "go": {
      const earlier = state.trail.lastIndexOf(action.step_id);
      return along(earlier < 0 ? [...trailUpTo(action.step_id), action.step_id] : state.trail.slice(0, earlier + 1));
    }
    case "drop":
      return { dropped: toggled(state.dropped, action.step_id, action.dropped) };
    case "add_inject": {
      const { type: _, ...fields } = action;
      const step = { ...BLANK_STEP, ...fields, order: 0, after: current?.id ?? "" };
      return { ...along([...state.trail, step.id]), added: [...state.added, step] };
    }
    case "share":
      return { shared: toggled(state.shared, action.step_id, true) };
    case "hands":
      return { hands: { ...state.hands, [action.step_id]: { ...state.hands[action.step_id], ...action.counts } } };
    case "reveal":
      return { revealed: toggled(state.revealed, action.step_id, action.revealed) };
    case "decide": {
      const { type: _, step_id, ...given } = action;
      const decision = { option_id: null, reason: "", ...state.decisions[step_id], ...given };
      const decisions = { ...state.decisions, [step_id]: decision };
      return { decisions, ...(state.paper && { trail: stepsOnPaper(steps, { ...state, decisions }) }) };
    }
    case "paper": {
      const { type: _, ...paper } = action;
      const finished_at = instantOf(`${paper.held_on}T12:00`, paper.time_zone ?? "UTC");
      return { paper, status: "finished", finished_at, trail: stepsOnPaper(steps, state) };
    }
    case "survey_form": {
      const { type: _, removed, ...form } = action;
      const isIt = ({ id }: { id: string }) => id === form.id;
      const forms = put(state.survey_forms, isIt, () => form);
      return { survey_forms: removed ? forms.filter((each) => !isIt(each)) : forms };
    }
    case "summarize":
      return { summary: action.text ? { text: action.text, replaces: action.replaces } : null };
    case "observe":
      return {
        observations: withObservation(state.observations, action),
        removed: action.removed ? [...state.removed, action.id] : state.removed,
      };
    case "join":
      return {
        people: [...state.people, { id: by, name: action.name, role: action.role, roles: [], has_phone: true }],
      };
    case "attend": {
      const { person_id: id, name, role, roles } = action;
      const people = put(
        state.people,
        (each) => each.id === id,
        (before) => ({ has_phone: false, ...before, id, name, role, roles }),
      );
      return { people, removed: toggled(state.removed, id, false) };
    }
    case "confirm_roles":
      return {
        people: state.people.map((each) => (each.id === action.person_id ? { ...each, roles: action.roles } : each)),
      };
    case "remove": {
      const isOthers = (sent: { by: string }) => sent.by !== action.person_id;
      return {
        people: state.people.filter(({ id }) => id !== action.person_id),
        removed: [...state.removed, action.person_id],
        // Taking a vote out of a tally that was shown would tell everyone whose it was.
        votes: Object.fromEntries(
          Object.entries(state.votes).map(([id, cast]) => [
            id,
            state.revealed.includes(id) ? cast : cast.filter(isOthers),
          ]),
        ),
        remarks: state.remarks.filter(isOthers),
        surveys: state.surveys.filter(isOthers),
      };
    }
    case "set": {
      const { type: _, ...settings } = action;
      return settings;
    }
    case "rate": {
      const { type: _, objective_id, ...given } = action;
      return {
        ratings: {
          ...state.ratings,
          [objective_id]: { rating: null, note: "", ...state.ratings[objective_id], ...given },
        },
      };
    }
    case "sign_off": {
      const { type: _, ...given } = action;
      return { sign_off: { ...state.sign_off, ...given } };
    }
    case "vote":
      return { votes: { ...state.votes, [action.step_id]: withLatest(votesAt(state, action.step_id), by, action) } };
    case "survey":
      return { surveys: withLatest(state.surveys, by, action) };
    case "say":
      return { remarks: [...state.remarks, { ...action, by }] };
  }
}

export const apply = (steps: Step[], state: RunState, event: RunEvent): RunState => ({
  ...state,
  ...changesBy(steps, state, event),
  number: event.number,
});

export const replay = (steps: Step[], events: RunEvent[], from = NEW_RUN) =>
  events.reduce((state, event) => apply(steps, state, event), from);
