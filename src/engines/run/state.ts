import { dayIn } from "../../model/calendar.ts";
import type { Step } from "../../model/exercise-step.ts";
import type { ActionOf } from "../../model/run/events.ts";
import type { ConsoleView, Person } from "../../model/run/views.ts";

/** What a participant last sent, and how often they have changed it. */
export type Latest<Sent> = Sent & { by: string; changes: number };

type Recorded = Pick<
  ConsoleView,
  | ("number" | "status" | "position" | "trail" | "skipped" | "dropped" | "shared" | "clock" | "hands" | "decisions")
  | ("started_at" | "finished_at" | "locked" | "cost_shown" | "code_shown" | "address")
  | ("observations" | "ratings" | "sign_off" | "paper" | "survey_forms" | "summary")
>;

/** All that a run's events add up to. It holds who voted for what, so it is never sent anywhere as it is. */
export interface RunState extends Recorded {
  /** Each with the step that it interrupted. */
  added: (Step & { after: string })[];
  people: Person[];
  /** People and observations, which a late message must not bring back. */
  removed: string[];
  revealed: string[];
  /** By step. */
  votes: Record<string, Latest<ActionOf<"vote">>[]>;
  surveys: Latest<ActionOf<"survey">>[];
  remarks: (Omit<ActionOf<"say">, "type"> & { by: string })[];
}

export const NEW_RUN: RunState = {
  number: 0,
  status: "waiting",
  position: 0,
  trail: [],
  skipped: [],
  dropped: [],
  shared: [],
  added: [],
  clock: { total_ms: 0, step_ms: {}, running_since: null },
  started_at: null,
  finished_at: null,
  locked: false,
  cost_shown: false,
  code_shown: false,
  address: null,
  people: [],
  removed: [],
  revealed: [],
  votes: {},
  hands: {},
  decisions: {},
  observations: [],
  remarks: [],
  ratings: {},
  surveys: [],
  sign_off: { plan_version: "", signed_by: "" },
  paper: null,
  survey_forms: [],
  summary: null,
};

export const votesAt = ({ votes }: RunState, stepId: string | null | undefined) => votes[stepId ?? ""] ?? [];

/** What dates a run everywhere. Its end would not do: a run that is left open may be finished days later. */
export const heldAt = ({ started_at, finished_at }: Pick<RunState, "started_at" | "finished_at">) =>
  started_at ?? finished_at;

/** Its day, where it was held. Null until it has started. */
export function heldOn(state: RunState, timeZone: string | null): string | null {
  const at = heldAt(state);
  return state.paper?.held_on ?? (at && dayIn(at, timeZone));
}
