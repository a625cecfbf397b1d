import type { SampleClient } from "../../../content/sample/clients.ts";
import { dayIn } from "../../../model/calendar.ts";
import { type TellingRequest, tellingRequest } from "../../../model/composition.ts";
import type { DeliverableKind } from "../../../model/deliverable.ts";
import { markedAsSample } from "../../../model/sample-terms.ts";
import { now } from "../../platform/database/values.ts";
import { createClient } from "../clients/queries.ts";
import { subjectOf } from "../deliverables/subject.ts";
import { clientKey, saveAnswers } from "../discovery/answers.ts";
import { lossProfileOf } from "../estimates/loss-profile.ts";
import { createExercise } from "../exercises/queries.ts";
import { issueWritten } from "../issued/issue.ts";
import { saveEstimate } from "../reports/queries.ts";
import { generate } from "../scenarios/generate.ts";
import { updateAction } from "../scip/actions.ts";
import { closeSources } from "../scip/close.ts";
import { SAMPLE_ZONE, type Workshop, workday } from "./workshop.ts";

// What a consultant does for any client.

export const dayOf = (instant: string) => dayIn(instant, SAMPLE_ZONE);

export async function addClient({ scope }: Workshop, { profile, renewsIn, answers }: SampleClient): Promise<string> {
  const renewal_date = renewsIn === undefined ? null : dayOf(workday(renewsIn));
  const { id } = await createClient(scope, {
    ...profile,
    name: markedAsSample(profile.name),
    status: "new",
    ...(profile.insurance && { insurance: { ...profile.insurance, renewal_date } }),
  });
  await scope.db.updateTable("clients").set({ sample_loaded_at: now() }).where("id", "=", id).execute();
  const replies = Object.entries(answers).flatMap(([answer, controls]) =>
    controls.map((control) => [control, { answer }]),
  );
  await saveAnswers(scope.db, clientKey(scope, id), Object.fromEntries(replies), "consultant");
  return id;
}

export async function estimate({ platform, scope }: Workshop, clientId: string): Promise<void> {
  await saveEstimate(scope, clientId, await platform.renderers.estimate(await lossProfileOf(scope, clientId)));
}

export const appointment = (scheduled_for: string) =>
  ({ scheduled_for, status: "scheduled", time_zone: SAMPLE_ZONE, location: "Conference room" }) as const;

export async function writeExercise(
  { scope }: Workshop,
  client_id: string,
  telling: Partial<TellingRequest>,
  scheduledFor: string,
) {
  const { id } = await createExercise(scope, { title: "Exercise", client_id, ...appointment(scheduledFor) });
  return generate(scope, id, tellingRequest.parse(telling));
}

export async function finishAction({ scope }: Workshop, id: string): Promise<void> {
  await updateAction(scope, id, { status: "done" });
  await closeSources(scope, id);
}

export function issue(
  { platform, scope, houseStyle, at }: Workshop,
  id: string,
  when: string,
  kinds: DeliverableKind[],
) {
  return at(when, async () => {
    const subject = await subjectOf(scope, "clients", id);
    await issueWritten(
      platform,
      scope,
      subject,
      { kinds, accept_missing: true },
      { ...houseStyle, today: dayOf(when) },
    );
  });
}
