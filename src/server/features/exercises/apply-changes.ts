import { randomUUID } from "node:crypto";
import type { Selectable } from "kysely";
import type { BLANK_EXERCISE, ExerciseChanges } from "../../../model/exercise.ts";
import { renumber, type Step, type StepInput } from "../../../model/exercise-step.ts";
import { totalMinutes } from "../../../model/step-paths.ts";
import { searchText } from "../../platform/database/lists.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import { invalidField } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { copiesAfter } from "./copied-findings.ts";

export type Content = Pick<Selectable<Tables["exercises"]>, keyof typeof BLANK_EXERCISE>;

/** The columns of an exercise once `changes` are made to it. */
export async function applyChanges(scope: Scope, before: Content, changes: Omit<ExerciseChanges, "version">) {
  const { finding_ids: _, ...after } = { ...before, ...changes };
  if (after.is_template && after.client_id) throw invalidField("client_id", "A template belongs to no client.");
  if (changes.client_id) await getClient(scope, changes.client_id);
  if (after.status !== before.status && changes.completed_at === undefined) {
    after.completed_at = after.status === "completed" ? now() : null;
  }
  const objectives = after.objectives.map(withId);
  const findings = await copiesAfter(scope, after.client_id, before.findings, changes);
  const steps = numberedSteps(after.steps).map((step) => ({
    ...step,
    objective_ids: among(objectives, step.objective_ids),
    finding_ids: among(findings, step.finding_ids),
  }));
  return {
    ...after,
    objectives: JSON.stringify(objectives),
    participants: JSON.stringify(after.participants.map(withId)),
    steps: JSON.stringify(steps),
    findings: JSON.stringify(findings),
    ...{ step_count: steps.length, minutes: totalMinutes(steps), finding_count: findings.length },
    composition: after.composition && JSON.stringify(after.composition),
    search_text: searchText(after.title, after.description),
    updated_at: now(),
  };
}

const withId = <Item extends { id?: string }>(item: Item) => ({ ...item, id: item.id ?? randomUUID() });

/** A link goes when the record that it names does. */
const among = (records: { id: string }[], ids: string[]) => records.flatMap(({ id }) => (ids.includes(id) ? id : []));

function numberedSteps(inputs: StepInput[]): Step[] {
  const steps = inputs.map((step) => ({ ...withId(step), options: step.options.map(withId) }));
  const ids = new Set(steps.map((step) => step.id));
  for (const [index, step] of steps.entries()) {
    if ([step, ...step.options].some(({ next_step_id }) => next_step_id && !ids.has(next_step_id))) {
      throw invalidField(`steps.${index}`, `Step ${index + 1} leads to a step that is not in the exercise.`);
    }
  }
  return renumber(steps);
}
