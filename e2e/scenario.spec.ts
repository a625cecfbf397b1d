import { button, expect, expectToast, expectUsable, field, fill, tab, test } from "./fixtures.ts";

const stepsIn = (page) => page.getByRole("list", { name: "Steps", exact: true }).locator("> li");

async function clientWithFindings(owner) {
  const project = await owner.addProject();
  await owner.analyze(await owner.addDocument(project));
  return project.client_id;
}

async function openGenerated(page, owner, query) {
  const { id } = await owner.create("/exercises", { title: "Drill", client_id: await clientWithFindings(owner) });
  const { body } = await owner.send("POST", `/exercises/${id}/generate`, {
    threat: "ransomware",
    minutes: 60,
    seed: 0,
  });
  await page.goto(`/dashboard/exercises/${id}${query}`);
  return body;
}

test("generating fills the exercise, asks before replacing edits, and is undone even after a reload", async ({
  page,
  owner,
}) => {
  await page.goto("/dashboard/exercises/new?tab=scenario");
  await button(page, "Generate Scenario").click();
  await expectToast(page, "Client information is required to generate a scenario");

  await page.goto(`/ttx/client/${await clientWithFindings(owner)}/design?tab=scenario`);
  const narrative = field(page, "Scenario Narrative");
  await expect(page.getByRole("list", { name: "Why these are recommended" })).toContainText("“No offline backups”");
  await field(page, "Length").selectOption("90");
  await button(page, "Generate Scenario").click();
  await expectToast(page, "Scenario successfully generated");
  await expect(page.getByRole("list", { name: "Findings in this exercise" })).toContainText("why recovery is slow");
  await expectUsable(page, "main");

  const first = await narrative.inputValue();
  await field(page, "DDoS Attack").check();
  await button(page, "Generate Scenario").click();
  await expect(narrative).not.toHaveValue(first);
  await narrative.fill("My own words.");
  await button(page, "Generate Scenario").click();
  await button(page.getByRole("alertdialog"), "Replace").click();
  await expect(narrative).not.toHaveValue("My own words.");
  await page.reload();
  await button(page, "Undo").click();
  await expect(narrative).toHaveValue("My own words.");

  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: /1 h 30 min/ })).toBeVisible();
  const { items } = await owner.get("/exercises?type=predefined");
  expect(await Promise.all(items.map(({ id }) => owner.get(`/exercises/${id}`)))).toMatchObject([
    { scenario: "My own words.", composition: { threat: "ddos" } },
  ]);
});

test("the preview follows a branch without the notes, and the check names a branch that was deleted", async ({
  page,
  owner,
}) => {
  const { id, steps } = await openGenerated(page, owner, "?tab=steps");
  const decision = steps.find(({ options }) => options[0]?.next_step_id);
  const option = decision.options.at(-1);
  const branch = steps.find((step) => step.id === option.next_step_id);
  const screen = page.getByRole("region", { name: "The room’s screen" });

  await button(page, "Preview").click();
  for (let order = 1; order < decision.order; order++) await button(page, "Next").click();
  await expect(screen).toContainText(decision.questions[0].text);
  await expect(screen).not.toContainText(decision.good_answer[0]);
  await button(screen, option.label).click();
  await expectUsable(page, "[role=dialog]");
  await button(page, "Next").click();
  await expect(screen.getByRole("heading")).toHaveText(branch.title);
  await button(page, "Close").click();

  await expect(page.getByText("Every path ends, and every objective is tested.")).toBeVisible();
  await button(page, `Delete ${branch.title}`).click();
  await button(page, "Undo").click();
  await button(page, `Delete ${branch.title}`).click();
  await expect(page.getByRole("region", { name: "Check" })).toContainText(
    `leads nowhere: the step after “${option.label}” was deleted`,
  );
  await button(page, `Edit ${decision.title}`).click();
  await field(
    page.getByRole("group", { name: `Option ${"ABCDEF"[decision.options.length - 1]}` }),
    "Leads To",
  ).selectOption(decision.options[0].next_step_id);
  for (const section of ["How it arrives", "Questions", "For the facilitator", "What it tests"])
    await stepsIn(page).locator("form summary", { hasText: section }).click();
  await fill(stepsIn(page), { "Private Notes": "Stand up for this one.", Time: "09:05" });
  await page.setViewportSize({ width: 390, height: 800 });
  await expectUsable(page, "main");
  await button(page, "Save").click();
  await expect(page.getByText("All changes saved")).toBeVisible();

  await expect(page.getByRole("region", { name: "Check" })).toBeHidden();
  expect((await owner.get(`/exercises/${id}`)).steps[decision.order - 1]).toEqual({
    ...decision,
    notes: "Stand up for this one.",
    story_minute: 9 * 60 + 5,
    options: decision.options.with(-1, { ...option, next_step_id: decision.options[0].next_step_id }),
  });
});

test("steps come in from a spreadsheet, before the hotwash, and a wrong file says why not", async ({ page, owner }) => {
  await openGenerated(page, owner, "?tab=steps");
  const choose = (text) =>
    field(page, "Spreadsheet of steps").setInputFiles({
      name: "steps.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    });

  await button(page, "Import Steps").click();
  await choose("Risk,Severity\nNone,Low\n");
  await expect(page.getByRole("alert")).toContainText("Muster found no steps in this file");
  await choose("Title;Description;Minutes\nThe auditor;She asks for the log.;200\n");
  await expect(page.getByRole("alert")).toContainText("Row 2: 200 minutes became 120");
  await button(page, "Add 1 Step").click();

  await expect(stepsIn(page).nth(-2)).toContainText("She asks for the log.");
  await expect(page.getByText("Estimated duration: 3 h")).toBeVisible();
});

test("an absent role goes to someone present, and a template serves another client", async ({ page, owner }) => {
  await openGenerated(page, owner, "");
  await owner.addClient({ name: "Fernhill Academy", industry: "Education" });

  await button(page, "Remove Bookkeeper").click();
  await expect(page.getByText("Standing in: Owner or director for Finance.")).toBeVisible();
  await page.getByText("Operations and Human resources").click();
  await field(page, "Finance").check();
  await field(page, "E-mail").fill("not an address");
  await expect(page.getByText("Standing in:")).toBeHidden();
  await button(page, "Save").click();
  await expect(field(page, "E-mail")).toHaveAccessibleDescription("Please enter a valid email address.");
  await field(page, "E-mail").fill("");
  await button(page, "Save").click();

  await button(page, "Reuse").click();
  await page.getByRole("menuitem", { name: "Save as Template" }).click();
  await button(page, "Save Template").click();
  await expectToast(page, "Template saved");
  await page.goto("/dashboard/exercises?show=templates");
  await button(page, "Use for a Client").click();
  await field(page, "Client").selectOption({ label: "Fernhill Academy" });
  await button(page, "Create Exercise").click();
  await tab(page, "Scenario").click();
  await expect(field(page, "Scenario Narrative")).toHaveValue(/Fernhill Academy/);
});
