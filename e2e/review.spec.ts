import { readFileSync } from "node:fs";
import { example } from "../src/server/testing/account.ts";
import { button, expect, expectToast, expectUsable, field, fill, test } from "./fixtures.ts";

const rowsOf = (page) => page.getByRole("list", { name: "Security findings" }).getByRole("listitem");

/** Opens a tab of a new project that holds these files, analyzed. */
async function open({ page, owner }, tab, files) {
  const project = await owner.addProject();
  for (const [name, content] of Object.entries(files))
    await owner.analyze(await owner.addDocument(project, name, content ?? example(name)));
  await page.goto(`/ttx/project/${project.id}?tab=${tab}`);
  return owner.findingsIn(project);
}

test("a finding opens beside its page, and an edit is kept", async ({ page, owner }) => {
  const [first, second] = await open({ page, owner }, "findings", { "penetration-test.pdf": null });

  await button(page, first.title).click();
  const picture = page.getByRole("img", { name: `Page ${first.evidence.page} of the document` });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(800);
  await expect(page.getByRole("region", { name: "Source" }).locator("mark")).toBeInViewport();

  await page.keyboard.press("j");
  await expect(page.getByRole("heading", { name: second.title })).toBeVisible();
  await button(page, "Edit").click();
  await fill(page, { Title: "Jokes and kites stay in the field" });
  await button(page, "Save Changes").click();
  await expectToast(page, "Finding updated");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Jokes and kites stay in the field" })).toBeVisible();
});

test("on a client's tab, a finding is kept apart from its group and the rest are merged", async ({ page, owner }) => {
  const project = await owner.addProject();
  const files = { "a.csv": "MFA is not enabled,Critical", "b.csv": "No multi-factor authentication,Medium" };
  for (const [name, row] of Object.entries(files))
    await owner.analyze(await owner.addDocument(project, name, `Risk,Severity\n${row}\n`));
  await owner.patch(`/clients/${project.client_id}/questionnaire`, { answers: { mfa: { answer: "no" } } });
  await page.goto(`/ttx/clients/${project.client_id}?tab=findings`);

  await button(page, "1 Possible Duplicate").click();
  await expectUsable(page, "[role=dialog]");
  await button(page, "Keep Apart: No multi-factor authentication").click();
  await expect(page.getByRole("radio")).toHaveCount(2);
  await button(page, "Merge").click();

  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(rowsOf(page)).toHaveText([/MFA is not enabled/, /No multi-factor authentication/]);
});

test("findings are added, merged, dismissed in bulk and exported", async ({ page, owner }) => {
  await open({ page, owner }, "findings", {
    "register.csv": "Risk,Severity\nNo offline backups,High\nNo visitor log,Low\n",
    "audit.csv": "Finding,Severity\nBackups are not kept offline,Critical\n",
  });

  await button(page, "1 Possible Duplicate").click();
  await button(page, "Merge").click();
  await expectToast(page, "Findings merged");
  await page.keyboard.press("Escape");
  await button(page, "Add Finding").click();
  await fill(page, { Title: "No MFA on e-mail" });
  await button(page.getByRole("dialog"), "Add Finding").click();
  await expect(rowsOf(page)).toHaveText([/Backups are not kept offline/, /No MFA on e-mail/, /No visitor log/]);

  await page.getByRole("checkbox", { name: "Select all 3 findings" }).click();
  await button(page, "Dismiss").click();
  await expect(rowsOf(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(rowsOf(page)).toHaveCount(3);

  await field(page, "Filter by control").selectOption("backups");
  await expect(rowsOf(page)).toHaveCount(1);
  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "CSV" }).click(),
  ]);
  const exported = readFileSync(await download.path(), "utf8");
  expect(exported).toContain("Backups are not kept offline");
  expect(exported).not.toContain("No visitor log");
});

test("columns are remapped with the result in view", async ({ page, owner }) => {
  await open({ page, owner }, "documents", { "odd.csv": "Alpha,Beta\nDoor code,High\nSpare key,Low\n" });

  await page.getByRole("button", { name: /^Set columns/ }).click();
  await field(page, "What “Alpha” holds").selectOption("title");
  await field(page, "What “Beta” holds").selectOption("rating");
  await expect(page.getByRole("region", { name: "Preview" }).getByRole("listitem")).toHaveText([
    /High.*Door code/,
    /Low.*Spare key/,
  ]);
  await button(page, "Apply").click();

  await expect(rowsOf(page)).toHaveText([/Door code/, /Spare key/]);
});

test("the plan check leads from a missing element to its finding", async ({ page, owner }) => {
  await open({ page, owner }, "plan", { "response-plan.pdf": null });
  const elements = page.getByRole("list", { name: "Elements of the plan" });
  await expect(elements.getByText("See the finding")).toHaveCount(4);

  await elements.getByText("See the finding").last().click();

  await expect(rowsOf(page)).toHaveText([/The plan is not tested/]);
});

test("a control's cost is replaced with the firm's own", async ({ page, owner: _ }) => {
  await page.goto("/dashboard/controls");

  await button(page, "Edit the cost of Prompt security updates").click();
  await page.getByLabel(/From/).first().fill("1234");
  await page
    .getByLabel(/\bTo\b/)
    .first()
    .fill("5678");
  await button(page, "Save Changes").click();

  await expectToast(page, "Cost updated");
  await page.reload();
  await expect(page.getByText(/\$1,234.*\$5,678/)).toBeVisible();
});
