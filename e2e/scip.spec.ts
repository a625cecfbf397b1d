import { readFileSync } from "node:fs";
import { roughDollars } from "../src/model/rough.ts";
import { discoveredClient } from "../src/server/testing/engagement.ts";
import { button, expect, expectUsable, field, fill, test } from "./fixtures.ts";

const MFA = "Require a second proof at every sign-in";
const link = (within, name) => within.getByRole("link", { name });

test("a plan is drafted, edited, and counted on the dashboard", async ({ page, owner }) => {
  test.slow();
  const { client } = await discoveredClient(owner);
  const [table, view] = [page.getByRole("table", { name: "Actions" }), page.getByRole("dialog")];
  const stored = async () => (await owner.get(`/clients/${client.id}/scip`)).actions;
  await page.goto(`/ttx/clients/${client.id}?tab=scip`);
  await button(page, "Draft the Plan").click();
  await expect(table).toBeVisible();
  const actions = await stored();
  const mfa = () => owner.get(`/actions/${actions.find(({ title }) => title === MFA).id}`);

  await page.route("**/api/v1/actions/*", (route) => route.abort());
  await fill(table, { [`Owner: ${MFA}`]: "Practice manager", [`Due: ${MFA}`]: "2020-01-31" });
  await expect(table.getByText("Not saved yet")).toBeVisible();
  await expect(field(table, `Owner: ${MFA}`)).toHaveValue("Practice manager");
  await page.unrouteAll();
  await expect(table.getByRole("row", { name: MFA })).toContainText("Overdue");
  expect(await mfa()).toMatchObject({ owner: "Practice manager", due: "2020-01-31" });
  await expectUsable(page);

  await link(table, MFA).click();
  await fill(view, { "Up to ($)": "1", "First steps": "Call the provider.\n\nTell the staff." });
  await expect(view.getByRole("alert")).toHaveText("The high end cannot be below the low end.");
  await fill(view, { "First year’s cost from ($)": "1k", "Up to ($)": "$2,500" });
  await button(view, "Close").click();
  await expect
    .poll(mfa)
    .toMatchObject({ cost: { low: 1_000, high: 2_500 }, first_steps: ["Call the provider.", "Tell the staff."] });

  const other = actions.find(({ title }) => title !== MFA);
  await link(table, other.title).click();
  await button(view, "Dismiss").click();
  await expect(link(table, other.title)).toBeHidden();

  await link(page, "Dashboard").click();
  await expect(link(page, "SCIP Items")).toContainText(`${actions.length - 1}open, 1 overdue`);
  await link(page, "SCIP Items").click();
  await field(page, "Filter by status").selectOption("Overdue");
  await expect(table.getByRole("row")).toHaveCount(2);
  await link(table, MFA).click();
  await field(view, "Status").selectOption("Done");
  await button(view, "Close Sources").click();
  await expect(view.getByText("Marked fixed").first()).toBeVisible();
  await button(view, "Close").click();

  await page.getByText("Dismissed (1)").click();
  await button(page, "Restore").click();
  await button(page, "Add Action").click();
  await field(view, "Title").fill("Buy a safe");
  await button(view, "Add to Plan").click();
  await expect(view).toContainText("It was added by hand.");
  await button(view, "Close").click();
  await expect(table.getByRole("row")).toHaveCount(actions.length + 2);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download Improvement plan (SCIP) as PDF").click(),
  ]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^%PDF/);
});

test("the room decides a budget by keyboard, and the plan stores what it was shown", async ({ page, owner }) => {
  const { client } = await discoveredClient(owner);
  const path = `/clients/${client.id}/scip`;
  const { actions } = (await owner.send("POST", `${path}/draft`, {})).body;
  const duty = actions.find(({ control }) => control === "vendor-review");
  const list = page.getByRole("region", { name: "Actions" });
  const rows = (funding) => list.locator(`[data-funding=${funding}]`);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`/ttx/clients/${client.id}/budget`);
  await expect(rows("funded")).toHaveCount(actions.length);

  await page.getByRole("slider").press("Home");
  await expect(rows("funded")).toHaveCount(0);
  await expect(rows("missed").filter({ hasText: duty.title })).toContainText("Required");
  await button(list, `Include: ${duty.title}`).press("Enter");
  await expect(page.getByText("over budget")).toBeVisible();
  await expect(button(list, `Keep: ${duty.title}`)).toBeFocused();
  await field(page, "Budget for the first year").fill("9k");
  await page.getByRole("radio", { name: "An average year" }).press("ArrowRight");
  await button(list, `Leave out: ${MFA}`).press("Space");
  await page.reload();
  await expect(list).toHaveAttribute("aria-busy", "false");
  await expect(list.getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
  await expectUsable(page);
  await button(page, "Record This Decision").press("Enter");
  await expect(button(page, "Decision Recorded")).toBeVisible();

  const plan = await owner.get(path);
  const funded = plan.actions.filter(({ is_deferred }) => !is_deferred);
  expect(plan.budget).toMatchObject({ amount: 9_000, goal: "severe", include: [duty.id] });
  expect(funded.map(({ title }) => title)).not.toContain(MFA);
  await expect(rows("funded")).toHaveCount(funded.length);
  for (const { title } of funded) await expect(rows("funded").filter({ hasText: title })).toBeVisible();
  const outcome = page.getByRole("region", { name: "Outcome" });
  await expect(outcome).toContainText(`Spends $${plan.outcome.cost.toLocaleString("en-US")},`);
  await expect(outcome).toContainText(roughDollars(plan.outcome.after.severe_year));

  // That frees money, but the room still sees what it decided until it chooses again.
  await owner.patch(`/actions/${duty.id}`, { decision: "accept" });
  await page.reload();
  await expect(rows("funded")).toHaveCount(funded.length - 1);
  await button(page, "The plan has changed: choose again").press("Enter");
  await expect(button(page, "Record This Decision")).toBeVisible();
  await button(page, "Drop the recorded budget").press("Enter");
  await expect(rows("waived")).toContainText(duty.title);
  await expect(rows("funded")).toHaveCount(actions.length - 1);
  expect((await owner.get(path)).budget).toBeNull();
});
