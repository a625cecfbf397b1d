import { readFileSync } from "node:fs";
import { textOf } from "../src/engines/reports/testing/open.ts";
import { dayIn, daysAfter } from "../src/model/calendar.ts";
import { discoveredClient, writtenExercise } from "../src/server/testing/engagement.ts";
import { button, expect, expectUsable, field, fill, tab, test } from "./fixtures.ts";

const GAP = "Nobody knew whether the backups had ever been restored.";

test("an exercise on paper is typed in, reported, planned and followed up", async ({ page, owner }) => {
  const { client } = await discoveredClient(owner);
  const exercise = await writtenExercise(owner, client);
  const decision = exercise.steps.find(({ options }) => options.length > 0);
  const panel = (name) => page.getByRole("region", { name, exact: true });

  await page.goto(`/dashboard/exercises/${exercise.id}`);
  await button(page, "Run").click();
  await page.getByRole("menuitem", { name: "Type In Results from Paper" }).click();
  await fill(page.getByRole("dialog"), { "Held On": daysAfter(dayIn(new Date()), -340), Minutes: "110" });
  await button(page, "Open the Report").click();

  await fill(panel("People"), { Name: "Łucja Wiśniewska", Job: "Practice manager" });
  await button(panel("People"), "Add").click();
  const [first, second] = decision.options;
  await field(page, `B. ${second.label}`).check();
  await fill(page, { [`Votes for: ${first.label}`]: "2", [`Votes for: ${second.label}`]: "3" });
  await page.getByRole("radiogroup", { name: exercise.objectives[0].text }).getByLabel("M").check();
  await button(page, "Add Gap").click();
  await fill(panel("Gaps"), { "Gap noted": GAP, Analysis: "The provider assumed that the clinic did it." });
  await field(panel("Gaps"), "Seen At").selectOption(decision.title);
  await button(page, "Type In a Paper Form").click();
  await page.getByRole("radiogroup", { name: "We are ready for it today." }).getByLabel("2").check();
  await button(page, "Add Form").click();

  const summary = field(page, "Summary text");
  await expect(summary).toHaveValue(
    /1 person took part.*110 minutes.*divided on one question.*major challenges.*1 gap.*2 out of 5/s,
  );
  await summary.fill("A useful morning.");
  await summary.press("Enter");
  await summary.pressSequentially("Łucja led it.");
  await page.reload();
  await expect(summary).toHaveValue("A useful morning.\nŁucja led it.");
  await field(panel("Gaps"), "Keep out of the report and plan").check();
  await expect(page.getByText("The record has changed since this was edited")).toBeVisible();
  await field(panel("Gaps"), "Keep out of the report and plan").uncheck();
  await expect(page.getByText("The record has changed since this was edited")).toBeHidden();
  await expectUsable(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectUsable(page);

  await tab(page, "Download and Issue").click();
  const download = page.waitForEvent("download");
  await button(page, "Download After-action report as Word").click();
  const text = await textOf(readFileSync(await (await download).path()), "docx");
  for (const typed of ["Łucja led it.", GAP, `B. ${second.label} (chosen)`, "The provider assumed"])
    expect(text).toContain(typed);

  await button(page, "Take It into the Plan").click();
  await expect(page).toHaveURL(/tab=scip/);
  await page.goto("/dashboard");
  await panel("Tests and Renewals")
    .getByRole("link", { name: /Yearly test/ })
    .click();
  await expect(panel("Engagement").locator("[aria-current=step]")).toContainText("Improvement plan");
  await expectUsable(page);
  await button(page, "Start the Follow-up Exercise").click();
  await expect(page.getByText(GAP).first()).toBeVisible();
  await expect(page).toHaveURL(/dashboard\/exercises\//);
});
