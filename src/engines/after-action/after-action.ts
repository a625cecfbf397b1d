import type { AfterAction, EarlierRun, RecordedObservation } from "../../model/after-action.ts";
import { dayIn, daysBetween, yearAfter } from "../../model/calendar.ts";
import { sourceOf } from "../../model/place.ts";
import type { RunSummary } from "../../model/run/run.ts";
import type { ObservationKind } from "../../model/run/terms.ts";
import { isStory } from "../../model/step-paths.ts";
import { THREAT_NAMES } from "../../model/threat.ts";
import { chosenAt, playedSteps, stepAt } from "../run/course.ts";
import { costOf, type Sitting, surveyOf } from "../run/results.ts";
import { heldOn } from "../run/state.ts";
import { choiceIn, decisionsOf, toldAt } from "./decisions.ts";
import { type Facts, summaryOf } from "./summary.ts";

/** The estimate is taken when a run is opened. For one that is typed in much later, it says nothing of the day. */
const ESTIMATE_DAYS = 30;

export interface Occasion {
  run: Pick<RunSummary, "id" | "exercise_id" | "client_id" | "client_name" | "created_at">;
  /** The name of whoever opened the run. */
  openedBy: string;
  previous: EarlierRun | null;
}

function observationsOf({ script, state }: Sitting, wanted: ObservationKind): RecordedObservation[] {
  return state.observations
    .filter(({ kind, text, withheld }) => kind === wanted && text.trim() && !withheld)
    .map(({ id, text, analysis = "", control = null, owner, due, confirmed, step_id }) => {
      const noted = stepAt(script.steps, state, step_id ?? undefined);
      // A note from the briefing or the hotwash is about the whole exercise.
      const step = noted && isStory(noted) ? noted : undefined;
      return {
        ...{ id, text, analysis, control, owner, due, is_agreed: confirmed },
        step_id: step?.id ?? null,
        step_title: step?.title ?? null,
        // A branch that the story has left behind keeps its choice, but the report does not.
        decision: step && state.trail.includes(step.id) ? (chosenAt(state, step)?.label ?? null) : null,
        behind: script.findings
          .filter((finding) => step?.finding_ids.includes(finding.id))
          .map(({ sourceFindingId, title, sourceDocumentName, evidence }) => ({
            finding_id: sourceFindingId,
            text: title,
            place: sourceOf(sourceDocumentName, evidence),
          })),
      };
    });
}

function factsOf(sitting: Sitting, { run, openedBy }: Occasion): Facts {
  const { script, state, costBasis } = sitting;
  const { paper, sign_off, started_at } = state;
  const held_on = heldOn(state, script.time_zone) ?? dayIn(run.created_at, script.time_zone);
  const decisions = decisionsOf(script.steps, state);
  return {
    ...{ run_id: run.id, exercise_id: run.exercise_id, client_id: run.client_id },
    ...{ title: script.title, scenario: script.scenario, location: script.location, time_zone: script.time_zone },
    ...{ held_on, started_at, decisions, is_paper: paper !== null },
    client_name: run.client_name ?? script.client_name,
    threat: script.composition && THREAT_NAMES[script.composition.threat],
    minutes: paper ? paper.minutes : (sign_off.minutes ?? Math.max(Math.round(state.clock.total_ms / 60_000), 1)),
    story: playedSteps(script.steps, state)
      .filter(isStory)
      .map((step) => toldAt(script.steps, step)),
    facilitator: sign_off.facilitator || openedBy,
    attendance: state.people.map(({ id, name, role, roles }) => ({ id, name, role, roles })),
    objectives: script.objectives.map((objective) => ({
      ...objective,
      ...(state.ratings[objective.id] ?? { rating: null, note: "" }),
    })),
    strengths: observationsOf(sitting, "strength"),
    gaps: observationsOf(sitting, "gap"),
    actions: observationsOf(sitting, "action"),
    survey: surveyOf(state),
    cost: decisions.some(choiceIn) ? costOf(sitting) : null,
    exposure: daysBetween(held_on, dayIn(run.created_at)) > ESTIMATE_DAYS ? null : (costBasis?.exposure ?? null),
    plan_version: sign_off.plan_version,
    signed_by: sign_off.signed_by,
    next_test_on: sign_off.next_test_on ?? yearAfter(held_on),
  };
}

/** A run's record, as its report tells it. Nothing is stored: an edit to the report is a correction of the record. */
export function afterActionOf(sitting: Sitting, occasion: Occasion): AfterAction {
  const facts = factsOf(sitting, occasion);
  const [drafted_summary, edited] = [summaryOf(facts), sitting.state.summary];
  return {
    ...facts,
    summary: edited?.text ?? drafted_summary,
    drafted_summary,
    is_summary_stale: edited?.replaces !== undefined && edited.replaces !== drafted_summary,
    previous: occasion.previous,
  };
}
