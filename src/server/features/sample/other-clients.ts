import { ACCOUNTANTS, MANUFACTURER, SHOP } from "../../../content/sample/clients.ts";
import { updateExercise } from "../exercises/queries.ts";
import { updateAction } from "../scip/actions.ts";
import { draftScip } from "../scip/plan.ts";
import { addClient, dayOf, estimate, finishAction, issue, writeExercise } from "./steps.ts";
import { type Workshop, workday } from "./workshop.ts";

/** One at each other point of an engagement, so that every part of the dashboard has something to show. */
export async function makeOtherClients(workshop: Workshop): Promise<void> {
  await makeAccountants(workshop);
  await workshop.at(workday(-9), async () => {
    const id = await addClient(workshop, MANUFACTURER);
    await estimate(workshop, id);
    await writeExercise(workshop, id, { threat: "supply-chain", seed: 1 }, workday(9, "13:30"));
  });
  await workshop.at(workday(-2), () => addClient(workshop, SHOP));
}

async function makeAccountants(workshop: Workshop): Promise<void> {
  const { platform, scope, at } = workshop;
  const held = workday(-335);
  const { id, exercise } = await at(workday(-356), async () => {
    const id = await addClient(workshop, ACCOUNTANTS);
    await estimate(workshop, id);
    return { id, exercise: await writeExercise(workshop, id, { threat: "phishing", minutes: 60, seed: 1 }, held) };
  });
  const { actions } = await at(held, async () => {
    await updateExercise(scope, exercise.id, { status: "completed" });
    return draftScip(platform, scope, id, { starts_on: dayOf(held) });
  });
  await at(workday(-30), async () => {
    for (const { id, control } of actions) {
      await updateAction(scope, id, { owner: "Dev Anand", status: "in-progress" });
      if (control !== "training") await finishAction(workshop, id);
    }
  });
  await issue(workshop, id, workday(-30), ["scip"]);
}
