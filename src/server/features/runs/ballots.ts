import { type RunState, votesAt } from "../../../engines/run/state.ts";
import type { RunEvent } from "../../../model/run/events.ts";
import { idFrom } from "./passes.ts";

/** The same record, in which no vote or survey can be traced to a person. Those that no longer count are left out. */
export function withSecretBallots(events: RunEvent[], state: RunState, ballotKey: string): RunEvent[] {
  return events.flatMap((event) => {
    const { action, by } = event;
    if (action.type !== "vote" && action.type !== "survey") return event;
    const ballot = action.type === "vote" ? action.step_id : "survey";
    const cast = (action.type === "vote" ? votesAt(state, ballot) : state.surveys).some((each) => each.by === by);
    return cast ? { ...event, by: idFrom(`${ballotKey} ${ballot} ${by}`) } : [];
  });
}
