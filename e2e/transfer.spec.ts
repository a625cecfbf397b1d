import { button, expect, expectToast, expectUsable, field, signedIn, test } from "./fixtures.ts";

test("a client is exported, imported elsewhere, and replaced only when the user says so", async ({ server, page }) => {
  const owner = await signedIn(server, page);
  const project = await owner.addProject();
  await owner.addDocument(project);
  await page.goto(`/ttx/clients/${project.client_id}`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(download.suggestedFilename()).toMatch(/^Larkfield Family Clinic \d{4}-\d\d-\d\d\.muster$/);
  async function importFile(file) {
    await page.goto("/ttx/clients");
    await field(page, "Exported client").setInputFiles(file);
  }

  await page.context().clearCookies();
  const other = await signedIn(server, page);
  await importFile({ name: "notes.muster", mimeType: "text/plain", buffer: Buffer.from("Not an archive") });
  await expectToast(page, "Import failed: This file is not one of Muster's archives.");
  await importFile(await download.path());
  await expect(page.getByRole("heading", { name: "Larkfield Family Clinic", level: 1 })).toBeVisible();

  await other.addProject({ name: "Added since" });
  const counts = async () => (await other.get("/clients?sort=name")).items.map((each) => each.project_count);
  const dialog = page.getByRole("alertdialog");
  await importFile(await download.path());
  await expect(dialog).toContainText("is not in the file: 1 project.");
  await expectUsable(page, "[role=alertdialog]");
  await button(dialog, "Keep Both").click();
  await expect(page.getByRole("heading", { name: "Larkfield Family Clinic (copy)" })).toBeVisible();
  expect(await counts()).toEqual([2, 1]);

  await importFile(await download.path());
  await button(dialog, "Replace").click();
  await expectToast(page, "Larkfield Family Clinic was imported");
  expect(await counts()).toEqual([1, 1]);
});
