import { copyFile, stat } from "node:fs/promises";
import { CLINIC, CLINIC_PLAN, CLINIC_PROJECT } from "../../../content/sample/clients.ts";
import { TELLING } from "../../../content/sample/exercise-day.ts";
import type { SampleStage } from "../../../model/sample-terms.ts";
import { markedAsSample } from "../../../model/sample-terms.ts";
import { budget } from "../../../model/scip/scip.ts";
import { isEssential } from "../../../model/scip/standing.ts";
import { examplePath } from "../../platform/paths.ts";
import { analysisJob } from "../documents/analysis.ts";
import { storeDocument } from "../documents/upload.ts";
import { startFollowUp } from "../engagement/follow-up.ts";
import { updateExercise } from "../exercises/queries.ts";
import { mergeFindings } from "../findings/merging.ts";
import { markFixed, openFindingsOf } from "../findings/queries.ts";
import { createProject } from "../projects/queries.ts";
import { updateAction } from "../scip/actions.ts";
import { agreeBudget, draftScip } from "../scip/plan.ts";
import { playExercise } from "./play.ts";
import { addClient, appointment, dayOf, estimate, finishAction, issue, writeExercise } from "./steps.ts";
import { type Workshop, workday } from "./workshop.ts";

/** Recent enough that none of its actions is overdue yet, which its back-dated plan would print. */
const HELD = -9;

/** One whole engagement, from the documents to the issued plan, and the next exercise. */
export async function makeClinic(workshop: Workshop, reach: (stage: SampleStage) => Promise<unknown>): Promise<void> {
  const { scope, at } = workshop;
  const [begun, discovered, held] = [workday(-35), workday(-26), workday(HELD, "09:30")];
  const delivered = workday(HELD, "15:00");

  await reach("documents");
  const id = await at(begun, () => addClient(workshop, CLINIC));
  await at(begun, () => readDocuments(workshop, id));
  await at(discovered, () => reviewFindings(workshop, id));

  await reach("estimate");
  await at(discovered, () => estimate(workshop, id));
  await issue(workshop, id, discovered, ["discovery", "financial-impact"]);

  await reach("exercise");
  const exercise = await at(workday(-21), () => writeExercise(workshop, id, TELLING, held));
  await at(held, () => playExercise(workshop, exercise, held));

  await reach("plan");
  const actions = await at(delivered, () => agreePlan(workshop, id, delivered));

  await reach("reports");
  await issue(workshop, id, delivered, ["after-action", "scip", "action-tracker", "board-briefing", "evidence-record"]);

  await at(workday(-3), async () => {
    for (const { id, control } of actions) {
      if (control && CLINIC_PLAN.done.includes(control)) await finishAction(workshop, id);
      if (control && CLINIC_PLAN.begun.includes(control)) await updateAction(scope, id, { status: "in-progress" });
    }
    const next = await startFollowUp(scope, id, { threat: "data-breach", seed: 1 });
    await updateExercise(scope, next.id, appointment(workday(45, "09:30")));
  });
}

async function readDocuments({ platform, scope }: Workshop, client_id: string): Promise<void> {
  const { name, description, documents } = CLINIC_PROJECT;
  const project = await createProject(scope, { client_id, name: markedAsSample(name), description, status: "active" });
  for (const filename of documents) {
    const document_id = await platform.storage.withIncomingFile(async (path) => {
      await copyFile(examplePath(filename), path);
      return storeDocument(platform, scope, project, { path, filename }, (await stat(path)).size);
    });
    const document = scope.db.updateTable("documents").where("id", "=", document_id);
    await document.set({ analysis_status: "processing" }).execute();
    await analysisJob(platform).run({ document_id, language_model: false });
  }
  const failed = await scope.db
    .selectFrom("documents")
    .selectAll()
    .where("analysis_status", "!=", "completed")
    .execute();
  if (failed[0]) throw new Error(`${failed[0].filename} could not be read: ${failed[0].analysis_error}`);
}

async function reviewFindings({ scope }: Workshop, clientId: string): Promise<void> {
  const findings = await openFindingsOf(scope, clientId);
  await markFixed(
    scope,
    findings.flatMap(({ id, title }) => (title === CLINIC_PROJECT.fixedFinding ? id : [])),
  );
  for (const control of CLINIC_PROJECT.merged) {
    const alike = findings.filter((each) => each.control === control);
    const [reported, answered] = [alike.find((each) => each.document_id), alike.find((each) => !each.document_id)];
    if (reported && answered) await mergeFindings(scope, reported.id, [answered.id]);
  }
}

async function agreePlan({ platform, scope }: Workshop, clientId: string, agreed_at: string) {
  const { actions } = await draftScip(platform, scope, clientId, { starts_on: dayOf(agreed_at) });
  const owners: [string, string[]][] = Object.entries(CLINIC_PLAN.owners);
  for (const { id, control, owner } of actions) {
    const named = owners.find(([, controls]) => control && controls.includes(control))?.[0];
    const note = (control && CLINIC_PLAN.notes[control]) ?? "";
    await updateAction(scope, id, { owner: owner || (named ?? CLINIC_PLAN.owner), note });
  }
  const funded = actions.filter((each) => isEssential(each) || each.control === CLINIC_PLAN.insisted);
  const agreed = budget.parse({ amount: CLINIC_PLAN.budget, include: funded.map(({ id }) => id) });
  await agreeBudget(platform, scope, clientId, agreed);
  await scope.db
    .updateTable("plans")
    .set({ budget: JSON.stringify({ ...agreed, agreed_at }) })
    .where("client_id", "=", clientId)
    .execute();
  return actions;
}
