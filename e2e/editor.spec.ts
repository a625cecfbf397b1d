import { button, expect, expectToast, field, fill, tab, test } from "./fixtures.ts";

async function openExercise(page, owner, query = "") {
  const steps = ["Alert", "Call", "Note"].map((title) => ({ title, description: `About the ${title}.` }));
  const { id } = await owner.create("/exercises", { title: "Drill", steps, scheduled_for: "2027-07-01T13:00:00Z" });
  await page.goto(`/dashboard/exercises/${id}${query}`);
  return `/exercises/${id}`;
}

test("steps reorder by drag, by keyboard and by button, and are renumbered", async ({ page, owner }) => {
  const path = await openExercise(page, owner, "?tab=steps");
  const titles = page.getByRole("list", { name: "Steps" }).getByRole("heading");

  await button(page, "Reorder Note").focus();
  await page.keyboard.press("Space");
  await expect(page.getByText("Now at position 3 of 3.")).toBeAttached();
  // The library starts listening for arrows a moment after the step is picked up.
  await expect(async () => {
    await page.keyboard.press("ArrowUp");
    await expect(page.getByText("Now at position 1 of 3.")).toBeAttached({ timeout: 500 });
  }).toPass();
  await page.keyboard.press("Space");
  await expect(titles).toHaveText(["1. Note", "2. Alert", "3. Call"]);

  await button(page, "Move Call up").click();
  await expect(titles).toHaveText(["1. Note", "2. Call", "3. Alert"]);
  await button(page, "Delete Call").click();
  await button(page, "Edit Note").click();
  await fill(page, { "Duration (minutes)": "121" });
  await button(page, "Update Step").click();
  await expect(page.getByRole("alert")).toHaveText("Duration must be a whole number from 5 to 120 minutes.");
  await fill(page, { "Duration (minutes)": "120" });
  await button(page, "Update Step").click();
  await button(page, "Save").click();
  await expectToast(page, "Exercise updated successfully!");
  expect((await owner.get(path)).steps).toMatchObject([
    { title: "Note", order: 1, duration: 120 },
    { title: "Alert", order: 2 },
  ]);

  const target = await button(page, "Reorder Alert").boundingBox();
  await button(page, "Reorder Note").hover();
  await page.mouse.down();
  await page.mouse.move(target.x + 10, target.y + 30, { steps: 8 });
  await expect(page.getByText("Now at position 2 of 2.")).toBeAttached();
  await page.mouse.up();
  await expect(titles).toHaveText(["1. Alert", "2. Note"]);
});

test("leaving, reloading or a failed save loses nothing, not even a half-written step", async ({ page, owner }) => {
  const path = await openExercise(page, owner);
  await expect(field(page, "Date and Time")).toHaveValue("2027-07-01T09:00");
  await fill(page, { Description: "Typed and left", "New Participant": "Not added yet" });
  await tab(page, "Exercise Steps").click();
  await fill(page, { "Step Title": "Half a step" });

  await page.getByRole("link", { name: "Dashboard" }).click();
  await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();
  await page.goBack();
  await page.reload();

  await expect(field(page, "Step Title")).toHaveValue("Half a step");
  await button(page, "Save").click();
  await expectToast(page, "A step is half written");
  await fill(page, { "Step Description": "The other half." });
  await page.route("**/api/v1/exercises/*", (route) => route.abort(), { times: 1 });
  await button(page, "Save").click();
  await expectToast(page, "Error updating exercise: Muster's server cannot be reached");
  await button(page, "Save").click();
  await expect(page.getByText("All changes saved")).toBeVisible();
  expect(await owner.get(path)).toMatchObject({
    description: "Typed and left",
    participants: [{ name: "Not added yet" }],
    steps: [{}, {}, {}, { title: "Half a step" }],
  });
});

test("saving over a colleague's newer version is caught, and both people's work can be kept", async ({
  page,
  owner,
}) => {
  const path = await openExercise(page, owner);
  await fill(page, { Title: "My title" });
  await owner.patch(path, { title: "Their title", scenario: "Their scenario" });

  await button(page, "Save").click();

  await expect(page.getByRole("alert")).toContainText("You both changed the title.");
  await expect(field(page, "Title")).toHaveValue("My title");
  expect((await owner.get(path)).title).toBe("Their title");
  await button(page, "Save My Changes").click();
  await expectToast(page, "Exercise updated successfully!");
  expect(await owner.get(path)).toMatchObject({ title: "My title", scenario: "Their scenario" });
});

test("the list filters by status and type, and deletes after asking", async ({ page, owner }) => {
  await owner.create("/exercises", { title: "From the shelf", type: "predefined" });
  await owner.create("/exercises", { title: "Last year's", status: "completed" });
  const rows = page.locator("tbody tr");
  await page.goto("/dashboard/exercises");

  await field(page, "Filter by type").selectOption("predefined");
  await expect(rows).toHaveText([/From the shelf/]);
  await field(page, "Filter by type").selectOption("");
  await field(page, "Filter by status").selectOption("completed");
  await expect(rows).toHaveText([/Last year's/]);

  await button(page, "Delete Last year's").click();
  await button(page.getByRole("alertdialog", { name: "Confirm Exercise Deletion" }), "Delete").click();
  await expectToast(page, "Exercise deleted successfully");
  await expect(page.getByText("No exercises match")).toBeVisible();
});
