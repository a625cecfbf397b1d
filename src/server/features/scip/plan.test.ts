import { expect, test } from "vitest";
import { simulate } from "../../../engines/loss/simulation.ts";
import { weighBudget } from "../../../engines/plan/figures.ts";
import { textOf } from "../../../engines/reports/testing/open.ts";
import { DAY_MS, dayIn, daysAfter } from "../../../model/calendar.ts";
import { scip as scipSchema } from "../../../model/scip/scip.ts";
import { signUp } from "../../testing/account.ts";
import { discoveredClient, wholeEngagement } from "../../testing/engagement.ts";
import { testServer } from "../../testing/server.ts";

const TODAY = dayIn(new Date());
const on = ({ actions }, control) => actions.find((action) => action.control === control);

function planOf(owner, client) {
  const path = `/clients/${client.id}/scip`;
  return {
    path,
    read: () => owner.get(path),
    draft: async (body = undefined) => (await owner.send("POST", `${path}/draft`, body)).body,
    agree: async (budget) => (await owner.send("PUT", `${path}/budget`, budget)).body,
  };
}

async function clinic() {
  const owner = await signUp(await testServer());
  const { client } = await discoveredClient(owner);
  return { owner, client, ...planOf(owner, client) };
}

test("each link of an action's chain is a record, and says so when that is deleted", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { client, project, exercise, run, scip } = await wholeEngagement(server, owner);
  const sourcesIn = ({ actions }) => actions.flatMap(({ sources }) => sources);
  const isChained = ({ kind, behind }) => kind === "gap" && behind.some(({ place }) => place.includes(".xlsx"));
  const gap = sourcesIn(scip).find(isChained);
  const link = gap.behind.find(({ place }) => place.includes(".xlsx"));
  const gapNow = async () => sourcesIn(await planOf(owner, client).read()).find(isChained);

  expect(scipSchema.safeParse(scip).error).toBeUndefined();
  expect(scip).toMatchObject({ is_stale: false, starts_on: TODAY });
  expect(await owner.get(`/clients/${client.id}/estimate`)).toMatchObject(scip.outcome.before);
  expect(gap).toMatchObject({ run_id: run.id, exercise_id: exercise.id });
  const step = exercise.steps.find(({ id }) => id === gap.step_id);
  expect([gap.step_title, gap.decision]).toEqual([step.title, step.options[0].label]);
  const { evidence } = await owner.get(`/findings/${link.finding_id}`);
  expect(link.place).toBe(`risk-register.xlsx, ${evidence.sheet}, row ${evidence.row}`);

  await owner.remove(`/projects/${project.id}`);
  await owner.remove(`/exercises/${exercise.id}`);
  expect((await gapNow()).behind).toContainEqual({ ...link, deleted: true });
  expect(await gapNow()).not.toHaveProperty("exercise_id");
  expect(await gapNow()).not.toHaveProperty("deleted");
  await owner.remove(`/runs/${run.id}`);
  expect(await gapNow()).toMatchObject({ text: gap.text, deleted: true });
});

test("drafting again takes in what is new, keeps edits, and leaves a dismissed action out", async () => {
  const { owner, client, read, draft } = await clinic();
  expect(await read()).toMatchObject({ actions: [], drafted_at: null, is_stale: true });
  const first = await draft();
  const edits = { title: "Łukasz <&> “keys”", owner: "IT lead", cost: { low: 5, high: 7 }, status: "in-progress" };
  await owner.patch(`/actions/${on(first, "mfa").id}`, edits);
  await owner.patch(`/actions/${on(first, "training").id}`, { is_dismissed: true });
  expect((await read()).is_stale).toBe(false);

  for (const control of ["mfa", "training", "ddos-protection", null])
    await owner.create("/findings", { client_id: client.id, title: "New", risk_level: "high", control });
  expect(await read()).toMatchObject({ is_stale: true, untagged_findings: first.untagged_findings + 1 });
  const [second] = await Promise.all([draft(), draft()]);

  expect(on(second, "mfa")).toMatchObject({ ...edits, id: on(first, "mfa").id });
  expect(on(second, "mfa").sources).toHaveLength(on(first, "mfa").sources.length + 1);
  expect(on(second, "training")).toBeUndefined();
  expect(on(second, "ddos-protection")).toBeDefined();
  expect((await read()).actions).toHaveLength(first.actions.length);
  expect(second.is_stale).toBe(false);
});

test("what joins an old roadmap is not born overdue, and a restart moves the rest", async () => {
  const { owner, client, draft } = await clinic();
  const starts_on = daysAfter(TODAY, -400);
  const old = await draft({ starts_on });
  await owner.create("/findings", { client_id: client.id, title: "New", control: "ddos-protection" });

  const grown = await draft();

  expect(old.is_stale).toBe(false);
  expect(grown.starts_on).toBe(starts_on);
  expect(grown.actions.filter(({ is_overdue }) => !is_overdue)).toEqual([on(grown, "ddos-protection")]);
  expect((await draft({ starts_on: TODAY })).actions.filter(({ is_overdue }) => is_overdue)).toEqual([]);
});

test("a recorded budget has the figures that the room was shown, and dropping it funds all again", async () => {
  const { owner, client, path, draft, agree } = await clinic();
  const whole = await draft();
  const simulation = simulate(await owner.get(`/clients/${client.id}/loss-profile`));

  for (const goal of ["expected", "severe"]) {
    const budget = { amount: 9_000, goal, include: [on(whole, "training").id], exclude: [on(whole, "mfa").id] };
    const { cost, after, deferred } = weighBudget(simulation, whole.actions, budget);

    const agreed = await agree(budget);

    expect(agreed).toMatchObject({ budget, is_stale: false, outcome: { cost, after } });
    expect(agreed.actions.flatMap(({ id, is_deferred }) => (is_deferred ? id : [])).sort()).toEqual(deferred.sort());
    expect([on(agreed, "training").is_deferred, on(agreed, "mfa").is_deferred]).toEqual([false, true]);
    expect(cost).toBeLessThanOrEqual(9_000);
  }
  const refused = await agree({ amount: -1 });
  expect(refused.error.fields.amount).toMatch(/whole amount/);
  expect((await owner.send("DELETE", `${path}/budget`)).body).toEqual(whole);
});

test("a budget is old once an exercise has been held on a later day, until it is agreed again", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { read, agree } = planOf(owner, (await wholeEngagement(server, owner)).client);
  expect((await read()).is_budget_old).toBe(false);
  const { budget, is_budget_old } = await agree({ amount: 9_000 });
  expect(is_budget_old).toBe(false);

  const agreed_at = new Date(Date.now() - 2 * DAY_MS).toISOString();
  await server.platform.db
    .updateTable("plans")
    .set({ budget: JSON.stringify({ ...budget, agreed_at }) })
    .execute();

  expect((await read()).is_budget_old).toBe(true);
  expect((await agree({ amount: 9_000 })).is_budget_old).toBe(false);
});

test("closing a finished action's sources moves its gain into today's estimate", async () => {
  const { owner, client, read, draft } = await clinic();
  const first = await draft();
  const { id } = on(first, "mfa");
  const close = () => owner.send("POST", `/actions/${id}/close-sources`);
  expect((await close()).status).toBe(409);
  await owner.patch(`/actions/${id}`, { status: "done", decision: "accept" });
  expect((await close()).status).toBe(409);
  await owner.patch(`/actions/${id}`, { decision: "mitigate" });
  expect((await read()).outcome.before).toEqual(first.outcome.before);

  const { body: closed } = await close();

  expect(new Set(closed.sources.map(({ fixed }) => fixed))).toEqual(new Set([true]));
  expect((await owner.get(`/clients/${client.id}/controls`)).items).toContainEqual(
    expect.objectContaining({ id: "mfa", state: "in-place" }),
  );
  const { outcome, actions } = await draft();
  expect(outcome.before.expected_annual_loss).toBeLessThan(first.outcome.before.expected_annual_loss);
  expect(actions).toHaveLength(first.actions.length);
});

test("a critical action that is dismissed stays in view, and a transferred one lacks no funds", async () => {
  const owner = await signUp(await testServer());
  const { client } = await discoveredClient(owner);
  const plan = planOf(owner, client);
  const drafted = await plan.draft();
  const critical = drafted.actions.find(({ priority }) => priority === "critical");
  await plan.agree({ amount: 0 });

  await owner.patch(`/actions/${critical.id}`, { is_dismissed: true });
  const transferred = await owner.patch(`/actions/${on(drafted, "mfa").id}`, { decision: "transfer" });

  expect(transferred.is_deferred).toBe(false);
  expect((await plan.read()).dismissed_essentials).toEqual([critical.title]);
  const { missing } = (await owner.get(`/clients/${client.id}/reports`)).items.find(({ kind }) => kind === "scip");
  expect(missing.map(({ message }) => message)).toContain(
    `The plan has dismissed 1 required or critical action: “${critical.title}”.`,
  );
  for (const [kind, format] of [
    ["scip", "docx"],
    ["board-briefing", "pptx"],
  ]) {
    const text = await textOf(
      (await owner.send("GET", `/clients/${client.id}/reports/${kind}.${format}`)).bytes,
      format,
    );
    for (const words of [critical.title, "taken out of the plan"]) expect(text, kind).toContain(words);
  }
});
