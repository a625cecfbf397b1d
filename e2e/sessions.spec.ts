import { PASSWORD, signUp } from "../src/server/testing/account.ts";
import { colleagueOf } from "../src/server/testing/team.ts";
import { button, expect, expectToast, expectUsable, field, fill, test } from "./fixtures.ts";

const dialogOf = (page) => page.getByRole("dialog", { name: "Sign In to Go On" });

async function signInAgain(page) {
  await field(dialogOf(page), "Password").fill(PASSWORD);
  await button(dialogOf(page), "Sign In").click();
  await expect(dialogOf(page)).toBeHidden();
}

async function signInBeside(context, { email }) {
  const tab = await context.newPage();
  await tab.goto("/auth/login");
  await fill(tab, { Email: email, Password: PASSWORD });
  await button(tab, "Sign In").click();
  await expect(tab).toHaveURL("/ttx/clients");
}

/** Types into an editor that saves by itself, after the session has ended. */
async function autosaveTooLate(page, owner) {
  const client = await owner.addClient();
  const { id } = await owner.create("/actions", { title: "Buy a safe", client_id: client.id });
  await page.goto(`/ttx/clients/${client.id}?tab=scip`);
  await field(page, "Owner: Buy a safe").waitFor();
  await page.context().clearCookies();
  await field(page, "Owner: Buy a safe").fill("Practice manager");
  await expect(dialogOf(page)).toBeVisible();
  return async () => (await owner.get(`/actions/${id}`)).owner;
}

test("signing out in one tab signs out the others, and takes the drafts from the browser after asking", async ({
  page,
  context,
  owner,
}) => {
  await owner.addClient();
  const other = await context.newPage();
  for (const each of [other, page]) await each.goto("/ttx/clients");
  await expect(other.getByRole("link", { name: "Larkfield Family Clinic" })).toBeVisible();

  await page.goto("/dashboard/exercises/new");
  await field(page, "Title").fill("Their backups are untested");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));

  await button(page, "Sign Out").click();
  await expect(page.getByRole("alertdialog")).toContainText("never saved: exercise.");
  expect(await stored()).toContain("backups");
  await button(page, "Discard and Sign Out").click();

  for (const each of [page, other]) await expect(each).toHaveURL("/auth/login");
  await expect(button(page, "Sign In")).toBeVisible();
  expect(await stored()).not.toContain("backups");
  await expect(button(other, "Sign In")).toBeVisible();
});

test("a read outlasts a fault on the way, and a change is sent only once", async ({ page, owner }) => {
  await owner.addClient();
  const faults = [0, 502, 503, 504];
  await page.route("**/api/v1/clients?*", (route) => {
    const status = faults.shift();
    return status === undefined ? route.continue() : status ? route.fulfill({ status }) : route.abort();
  });
  await page.goto("/ttx/clients");
  await page.getByRole("link", { name: "Larkfield Family Clinic" }).click();
  expect(faults).toEqual([]);
  // The list has a button of the same name as the one below.
  await expect(page.getByRole("heading", { level: 1, name: "Larkfield Family Clinic" })).toBeVisible();

  let deletions = 0;
  await page.route("**/api/v1/clients/*", (route) =>
    route.request().method() === "DELETE" && ++deletions ? route.fulfill({ status: 502 }) : route.continue(),
  );
  await button(page, "Delete Larkfield Family Clinic").click();
  await button(page, "Delete").click();
  await expectToast(page, "status 502");
  expect(deletions).toBe(1);
});

test("a form that is saved after the session has expired goes through once its user is back", async ({
  page,
  owner,
}) => {
  await page.goto("/dashboard/exercises/new");
  await fill(page, { Title: "Half a thought" });
  await page.context().clearCookies();
  await button(page, "Save").click();

  await expectToast(page, "You must be logged in to save exercises");
  await expect(field(dialogOf(page), "Email")).toHaveValue(owner.email);
  await page.keyboard.press("Escape");
  await field(dialogOf(page), "Password").fill("not the password");
  await button(dialogOf(page), "Sign In").click();
  await expectToast(page, "Invalid email or password");
  await expectUsable(page, "[role=dialog]");
  await expect(page).toHaveURL("/dashboard/exercises/new");
  await signInAgain(page);

  await expectToast(page, "Exercise saved successfully");
  expect((await owner.get("/exercises")).items).toMatchObject([{ title: "Half a thought" }]);
});

test("so does a large upload, from under its own dialog", async ({ page, owner }) => {
  const project = await owner.addProject();
  await page.goto(`/ttx/project/${project.id}`);
  await button(page, "Upload Documents").click();
  const buffer = Buffer.from("word ".repeat(4e6));
  await page.locator("input[type=file]").setInputFiles({ name: "notes.txt", mimeType: "", buffer });
  await page.context().clearCookies();
  await button(page, "Upload").click();

  await expectToast(page, "You must be logged in to upload files");
  await signInAgain(page);

  await expectToast(page, "Successfully uploaded 1 file(s)");
  expect((await owner.get(`/projects/${project.id}/documents`)).total).toBe(1);
});

test("so does an editor's autosave, when its user signs in from another tab", async ({ page, context, owner }) => {
  const saved = await autosaveTooLate(page, owner);

  await signInBeside(context, owner);

  await expect(dialogOf(page)).toBeHidden();
  await expect.poll(saved).toBe("Practice manager");
});

test("the live console sends what it was told meanwhile, and follows the run again", async ({ page, owner }) => {
  const steps = ["The note", "The call"].map((title) => ({ title, description: "Who acts?" }));
  const exercise = await owner.create("/exercises", { title: "Drill", steps });
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  const current = page.getByRole("region", { name: "Current step" }).getByRole("heading").first();
  await page.goto(`/dashboard/runs/${run.id}`);
  await button(page, "Start the Exercise").waitFor();
  await page.context().clearCookies();
  await button(page, "Start the Exercise").click();
  await signInAgain(page);
  await expect(current).toHaveText("The note");

  // Ended from another device, which ends the stream too.
  await owner.send("POST", "/api/auth/revoke-other-sessions", {});
  await signInAgain(page);
  const { position } = (await owner.get(`/runs/${run.id}`)).state;
  await owner.send("POST", `/runs/${run.id}/events`, { type: "next", from: position });

  await expect(current).toHaveText("The call");
});

test("when somebody else signs in, the first person's page closes and saves nothing in their name", async ({
  page,
  context,
  server,
  owner,
}) => {
  const colleague = await colleagueOf(server, owner);
  const saved = await autosaveTooLate(page, owner);

  await signInBeside(context, colleague);

  await expect(page).toHaveURL("/ttx/clients");
  await expect(page.getByText(colleague.email)).toBeVisible();
  expect(await saved()).toBe("");
});

test("an idle page notices that its cookie is somebody else's, and the records leave the screen", async ({
  page,
  server,
  owner,
}) => {
  const { email } = await signUp(server);
  await owner.addClient();
  await page.clock.install();
  await page.goto("/ttx/clients");
  await expect(page.getByText("Larkfield Family Clinic")).toBeVisible();

  await page.request.post("/api/auth/sign-in/email", { data: { email, password: PASSWORD } });
  await page.clock.fastForward(30_000);

  await expect(page.getByText(email, { exact: true })).toBeVisible();
  await expect(page.getByText("Larkfield Family Clinic")).toBeHidden();
});
