import { example, PASSWORD, signUp } from "../src/server/testing/account.ts";
import { colleagueOf } from "../src/server/testing/team.ts";
import { button, expect, expectToast, expectUsable, field, fill, signInAs, test } from "./fixtures.ts";

const fileOf = (name, buffer = example(name)) => ({ name, mimeType: "application/octet-stream", buffer });
const offer = (page) => page.getByRole("region", { name: "Get started" });
const rowOf = (page, name) => page.getByRole("dialog").getByRole("listitem").filter({ hasText: name });

/** Each client's own record, which counts more than the list does. */
async function clientsOf(owner) {
  const { items } = await owner.get("/clients");
  return Promise.all(items.map(({ id }) => owner.get(`/clients/${id}`)));
}

async function drop(target, files) {
  const dataTransfer = await target.page().evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

test("from where sign-in lands, three documents reach an open run in under ten clicks", async ({ page, server }) => {
  const owner = await signUp(server);
  await page.goto("/auth/login");
  await fill(page, { Email: owner.email, Password: PASSWORD });
  await page.keyboard.press("Enter");
  await expect(offer(page)).toBeVisible();
  await expectUsable(page);
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("pointerdown", () => window.clicks++, true);
    // A browser's own list of options is no part of the page, so the click in it is counted here.
    addEventListener("change", ({ target }) => target.matches("select") && window.clicks++, true);
  });

  await drop(
    offer(page),
    ["penetration-test.pdf", "risk-register.xlsx", "response-plan.pdf"].map((name) => fileOf(name)),
  );
  await field(page, "Client Name").click();
  await page.keyboard.type("Harbor Dental");
  for (const [label, choice] of Object.entries({ Industry: "Healthcare", Size: "Mid-size" })) {
    await field(page, label).click();
    await page.keyboard.press("Escape");
    await field(page, label).selectOption(choice);
  }
  await button(page, "Write the Exercise").click();
  await expect(rowOf(page, "penetration-test.pdf").getByRole("progressbar", { name: "Analyzing" })).toBeVisible();
  await expect(page).toHaveURL(/exercises\/.+/, { timeout: 60_000 });
  await expectToast(page, "The exercise is ready to run, written from 17 findings");
  await button(page, "Run").click();
  await page.getByRole("menuitem", { name: "Run It Live" }).click();

  await expect(page.getByRole("button", { name: /^Start/ })).toBeVisible();
  expect(await page.evaluate(() => window.clicks)).toBe(8);
  expect(await clientsOf(owner)).toMatchObject([
    { name: "Harbor Dental", industry: "Healthcare", size: "Mid-size", status: "in-progress", document_count: 3 },
  ]);
  await page.goto("/dashboard");
  await expect(page.getByRole("link", { name: /^Harbor Dental/ })).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
});

test("a refused file and one with no findings are named, and the way goes on", async ({ page, owner }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/dashboard");
  const lunch = fileOf("lunch.txt", Buffer.from("Soup is served at noon on the terrace."));
  await offer(page)
    .getByLabel("choose files")
    .setInputFiles([fileOf("setup.exe", Buffer.from("MZ\0\0")), lunch]);
  await button(page, "Write the Exercise").click();
  await expect(page.getByRole("alert")).toHaveText([/at least 2 characters/, "Please select an industry."]);
  await field(page, "Client Name").fill("Corner Shop");
  await field(page, "Industry").selectOption("Retail");
  await button(page, "Write the Exercise").click();

  await expect(button(page, "Write a General Exercise")).toBeEnabled();
  await expect(rowOf(page, "setup.exe")).toContainText("Unsupported file type: .exe");
  await expect(rowOf(page, "lunch.txt")).toContainText("no security findings");
  await expectUsable(page, "[role=dialog]");

  await drop(page.getByRole("dialog").locator("form"), [fileOf("risk-register.xlsx")]);
  await button(page, "Write the Exercise").click();
  await expectToast(page, "written from 6 findings");
  expect(await clientsOf(owner)).toMatchObject([{ project_count: 1, document_count: 2, exercise_count: 1 }]);
});

test("with no document, a client that exists is not asked its industry, and its own findings are used", async ({
  page,
  owner,
}) => {
  const client = await owner.addClient();
  await owner.create("/findings", { client_id: client.id, title: "No offline backups", control: "backups" });
  await page.goto("/dashboard");
  await button(page, "Start From Documents").click();
  await field(page, "Client Name").fill(client.name.toUpperCase());
  await expect(page.getByText("You have this client already.")).toBeVisible();
  await expect(field(page, "Industry")).toHaveCount(0);
  await button(page, "Write the Exercise").click();

  await expectToast(page, "written from 1 finding");
  await expect(button(page, "Run")).toBeVisible();
  expect(await clientsOf(owner)).toMatchObject([{ industry: "Healthcare", exercise_count: 1 }]);
});

test("the sample loads through a reload, is marked in the room, and says what its removal takes", async ({
  page,
  server,
  owner,
  browser,
}) => {
  const reader = await browser.newPage({ baseURL: server.url });
  await signInAs(server, reader, await colleagueOf(server, owner, "read-only"));
  await reader.goto("/dashboard");
  await expect(reader.getByText("No clients yet")).toBeVisible();
  await expect(offer(reader)).toHaveCount(0);

  await page.goto("/dashboard");
  await button(page, "Load the Sample Engagement").click();
  await expect(offer(page).getByRole("progressbar")).toBeVisible();
  await page.reload();
  await expect(offer(page).getByRole("progressbar")).toBeVisible();
  const coming = page
    .getByRole("region", { name: "Upcoming Exercises" })
    .getByRole("link", { name: /Clinic \(sample\)/ });
  await expect(coming).toBeVisible({ timeout: 90_000 });
  await expectUsable(page);
  await reader.reload();
  await expect(reader.getByText("The sample engagement is loaded.")).toBeVisible();
  await expect(button(reader, "Remove the Sample")).toHaveCount(0);

  await coming.click();
  await expect(page.getByText("Sample", { exact: true })).toBeVisible();
  await button(page, "Run").click();
  await page.getByRole("menuitem", { name: "Run It Live" }).click();
  await expect(page).toHaveURL(/runs/);
  const run = await owner.get(`/runs/${page.url().split("/").at(-1)}`);
  await reader.goto(`/room#${run.screen_token}`);
  await expect(reader.getByText("A tabletop exercise for Larkfield Family Clinic (sample)")).toBeVisible();
  await reader.goto(`/join/${run.join_code}`);
  await reader.getByLabel("name").fill("Guest");
  await reader.keyboard.press("Enter");
  await expect(reader.getByRole("banner").getByText("Sample")).toBeVisible();
  await reader.close();

  await page.goto("/dashboard/settings?tab=sample");
  await button(page, "Remove the Sample").click();
  await expect(page.getByRole("alertdialog")).toContainText("added or changed after loading: 1 run.");
  await expectUsable(page, "[role=alertdialog]");
  await button(page, "Remove").click();
  await expect(button(page, "Load the Sample Engagement")).toBeVisible();
  expect((await owner.get("/clients")).total).toBe(0);
});
