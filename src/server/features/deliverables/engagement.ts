import { setImmediate } from "node:timers/promises";
import type { Engagement, Parts } from "../../../engines/reports/engagement.ts";
import { dayIn } from "../../../model/calendar.ts";
import { type DeliverableKind, deliverableOf, type Part } from "../../../model/deliverable.ts";
import type { ClientControl } from "../../../model/discovery.ts";
import type { Subject } from "../../../model/pack.ts";
import { reportQuery } from "../../../model/report.ts";
import { script } from "../../../model/run/run.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { Platform } from "../../platform/platform.ts";
import { getAfterAction } from "../after-action/queries.ts";
import { getClient } from "../clients/queries.ts";
import { clientKey } from "../discovery/answers.ts";
import { listClientControls } from "../discovery/control-states.ts";
import { lossProfileOf } from "../estimates/loss-profile.ts";
import { getExercise } from "../exercises/queries.ts";
import { openFindingsOf } from "../findings/queries.ts";
import { listReports } from "../reports/queries.ts";
import { getScip } from "../scip/plan.ts";
import { houseStyleOf } from "./house-style.ts";

type Loader<Name extends Part> = (
  platform: Platform,
  scope: Scope,
  subject: Subject,
  states: () => Promise<ClientControl[]>,
) => Promise<Parts[Name] | undefined>;

const LOADERS: { [Name in Part]: Loader<Name> } = {
  async discovery(_, scope, { client_id }, states) {
    if (!client_id) return undefined;
    const documents = await scope.db
      .selectFrom("documents")
      .innerJoin("projects", "projects.id", "documents.project_id")
      .select(["filename", "analysis_status"])
      .where("projects.client_id", "=", client_id)
      .orderBy("upload_date")
      .execute();
    return {
      client: await getClient(scope, client_id),
      findings: await openFindingsOf(scope, client_id),
      controls: await states(),
      documents: documents.map(({ filename, analysis_status }) => ({
        filename,
        is_analyzed: analysis_status === "completed",
      })),
    };
  },
  async estimate({ renderers }, scope, { client_id }, states) {
    if (!client_id) return undefined;
    const imported = (await listReports(scope, reportQuery.parse({ client_id, kind: "threatcaptain" }))).items;
    return { ...(await renderers.estimate(await lossProfileOf(scope, client_id, await states()))), imported };
  },
  async exercise(_, scope, { exercise_id }) {
    const exercise = exercise_id ? await getExercise(scope, exercise_id) : undefined;
    if (!exercise?.steps.length) return undefined;
    return { ...script.parse(exercise), scheduled_for: exercise.scheduled_for, description: exercise.description };
  },
  afterAction: async (_, scope, { run_id }) => (run_id ? getAfterAction(scope, run_id) : undefined),
  async scip(platform, scope, { client_id }, states) {
    const scip = client_id ? await getScip(platform, scope, client_id, await states()) : undefined;
    return scip?.actions.length ? scip : undefined;
  },
};

export const partsFor = (kinds: readonly DeliverableKind[]) => [
  ...new Set(kinds.map(deliverableOf).flatMap(({ needs, uses = [] }) => [...needs, ...uses])),
];

/** Reads what these documents are written from, as far as it exists. */
export async function engagementOf(
  platform: Platform,
  scope: Scope,
  subject: Subject,
  kinds: readonly DeliverableKind[],
): Promise<Engagement> {
  // Three of the parts rest on the controls' states, which are read from every finding.
  let known: Promise<ClientControl[]> | undefined;
  const states = () => (known ??= listClientControls(scope.db, clientKey(scope, subject.client_id ?? "")));
  // SQLite answers at once, so without a turn between the parts no other request would be heard until the last.
  const parts = await Promise.all(
    partsFor(kinds).map(async (name, turns) => {
      for (let turn = 0; turn < turns; turn++) await setImmediate();
      return [name, await LOADERS[name](platform, scope, subject, states)];
    }),
  );
  const client = subject.client_id ? await getClient(scope, subject.client_id) : undefined;
  return {
    ...(await houseStyleOf(platform, scope, subject.client_id)),
    ...Object.fromEntries(parts),
    today: dayIn(new Date()),
    clientName: client?.name ?? "",
    isSample: Boolean(client?.sample_loaded_at),
  };
}
