import { signUp } from "../src/server/testing/account.ts";
import { wholeEngagement, writtenExercise } from "../src/server/testing/engagement.ts";
import { issueFile } from "../src/server/testing/issuing.ts";
import { colleagueOf } from "../src/server/testing/team.ts";
import { expect, signInAs, test } from "./fixtures.ts";

/** Controls that only show, sort, unfold or try something out: by their place, and by their name. */
const READING_PARTS =
  "aside[aria-label=Sidebar], [role=search], [role=tab], thead, [aria-pressed], [aria-expanded]:not([aria-haspopup])";
const READING_NAMES =
  /^(Open menu|Close$|Search|Filter by|Download|Export|Preview|Enlarge|Next finding|Previous finding|Go to step|\d+ things? to check|Exercises|Templates|Runs|Breach Cost|Insurance|Investments|Assumptions|Threat|How Bad|Days Down|A ransom of|Loss to read|Budget|An average year|A severe year|Full screen|This laptop only|Open Room’s Screen|Leave Workspace)/;

/** The names of the other buttons and fields that can be used. */
const usableControls = (page) =>
  page
    .locator(":is(button, input, select, textarea):enabled:not([readonly], [hidden])")
    .evaluateAll(
      (controls, parts) =>
        controls
          .filter((control) => !control.closest(parts))
          .map((control) => (control.ariaLabel ?? control.labels[0]?.textContent ?? control.textContent).trim()),
      READING_PARTS,
    );

test("a read-only member is offered nothing that writes, on any screen", async ({ page, server }) => {
  test.slow();
  const owner = await signUp(server);
  const { client, project, exercise, run, scip } = await wholeEngagement(server, owner);
  const open = await owner.create(`/exercises/${(await writtenExercise(owner, client)).id}/run`);
  await owner.send("POST", `/runs/${open.id}/events`, { type: "start" });
  const findings = await owner.findingsIn(project);
  await owner.patch(`/findings/${findings[0].id}`, { selected: true });
  const [estimate, issued] = [
    await owner.create(`/clients/${client.id}/estimates`, {}),
    await issueFile(owner, client),
  ];
  await signInAs(server, page, await colleagueOf(server, owner, "read-only"));
  const titles = (await owner.get(`/findings?client_id=${client.id}`)).items.map(({ title }) => title);
  const writes = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));

  const clientTabs = ["overview", "profile", "questionnaire", "controls", "impact", "reports"];
  for (const path of [
    ...["", "/clients/new", "/exercises", "/actions", "/controls", "/reports", "/settings"].map(
      (end) => `/dashboard${end}`,
    ),
    ...clientTabs.map((tab) => `/ttx/clients/${client.id}?tab=${tab}`),
    `/ttx/clients/${client.id}?tab=scip&action=${scip.actions[0].id}`,
    `/ttx/clients/${client.id}/budget`,
    "/ttx/projects",
    ...["", `?tab=findings&finding=${findings[0].id}`].map((end) => `/ttx/project/${project.id}${end}`),
    ...["", "?tab=scenario", "?tab=steps"].map((end) => `/dashboard/exercises/${exercise.id}${end}`),
    ...[open.id, run.id, `${run.id}/report`].map((end) => `/dashboard/runs/${end}`),
    ...[estimate.id, `issued/${issued.id}`].map((end) => `/dashboard/reports/${end}`),
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading").first()).toBeVisible();
    await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
    const others = (await usableControls(page)).filter((name) => !READING_NAMES.test(name) && !titles.includes(name));
    expect.soft(others, path).toEqual([]);
    await expect.soft(page.getByRole("link", { name: /^Next: / }), path).toHaveCount(0);
  }
  expect(writes).toEqual([]);
});

test("an empty screen does not tell a read-only member to fill it", async ({ page, server }) => {
  const owner = await signUp(server);
  const project = await owner.addProject();
  const exercise = await owner.create("/exercises", { title: "Drill", client_id: project.client_id });
  await signInAs(server, page, await colleagueOf(server, owner, "read-only"));

  for (const path of [
    ...["", "/exercises?show=runs", "/actions", "/reports", `/exercises/${exercise.id}?tab=steps`].map(
      (end) => `/dashboard${end}`,
    ),
    ...["", "?tab=plan"].map((tab) => `/ttx/project/${project.id}${tab}`),
    `/ttx/clients/${project.client_id}?tab=scip`,
  ]) {
    await page.goto(path);
    await expect(page.getByText(/^(No .* yet|Nothing )/).first()).toBeVisible();
    await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
    expect
      .soft(await page.locator("main").innerText(), path)
      .not.toMatch(/\b(Add|Analyze|Drop|Generate|Give|Issue|Open|Save|Tick|Upload) [a-z]/);
  }
});
