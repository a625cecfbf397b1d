import { FINAL, issueFile, shortExercise } from "../src/server/testing/issuing.ts";
import {
  button,
  downloaded,
  expect,
  expectToast,
  expectUsable,
  field,
  signedIn,
  tab,
  test,
  withServer,
} from "./fixtures.ts";

test("a document is checked, issued, replaced by an edited file, and found again under Reports", async ({
  page,
  owner,
}) => {
  const client = await owner.addClient({ name: "Łódź Clinic" });
  const exercise = await shortExercise(owner, client);
  const dialog = page.getByRole("dialog");
  await page.goto(`/dashboard/exercises/${exercise.id}`);
  await field(page, "Title").fill("The Friday outage");
  await tab(page, "Printable Pack").click();
  await button(page, "Save Changes").click();
  await field(page, "This Client’s Marking").selectOption("TLP:RED");
  await expectToast(page, "Marking saved");
  const draft = await downloaded(page, button(page, "Download Inject cards as Word"));
  expect(draft.name).toBe("Łódź Clinic - Inject cards.docx");

  await button(page, "Issue Inject cards").click();
  await expect(field(dialog, "Marking on This Issue")).toHaveValue("tlp-red");
  await expectUsable(page, "[role=dialog]");
  await dialog.getByRole("link", { name: "Fix: The exercise has no date." }).click();
  await expect(tab(page, "Basic Details")).toHaveAttribute("aria-selected", "true");
  await page.goBack();
  await button(page, "Issue Inject cards").click();
  await button(dialog, "Issue Anyway").click();
  await expect(page.getByRole("link", { name: /^Version 1 issued/ })).toBeVisible();

  await button(page, "Issue Inject cards").click();
  await field(dialog, "My Edited File").check();
  for (const buffer of [FINAL.subarray(0, 2_000), draft.bytes]) {
    await field(dialog, "Final file").setInputFiles({ name: "cards.pdf", mimeType: "application/pdf", buffer });
    await button(dialog, "Issue This File").click();
    await expect(
      page.getByText(buffer === draft.bytes ? "Version 2 issued" : "truncated or damaged").first(),
    ).toBeVisible();
  }

  await owner.remove(`/exercises/${exercise.id}`);
  await page.goto("/dashboard/reports?q=clinic+cards");
  await expect(page.getByRole("list", { name: client.name })).toContainText(
    /The Friday outage \(source deleted\).*Version 2.*1 earlier version/,
  );
  await page.getByRole("link", { name: "Preview Inject cards" }).click();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("Who is called?");
  await expect(page.getByRole("region", { name: "Share" })).toContainText("PUBLIC_URL");
  await expect(button(page, "Create Link")).toHaveCount(0);
  await page.getByRole("link", { name: /^Version 1/ }).click();
  await expect(page.getByRole("img", { name: "Page 1" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Record" })).toContainText("The exercise has no date.");
});

test("a link opens one version on a phone with no account, until it is revoked", ({ page, browser }) =>
  withServer({}, async (server) => {
    const owner = await signedIn(server, page);
    const issued = await issueFile(owner, await owner.addClient());
    await server.stop();
    await server.start({ PUBLIC_URL: server.url });
    await page.goto(`${server.url}/dashboard/reports/issued/${issued.id}`);
    await button(page, "Create Link").click();
    await field(page, "Who It Is For").fill("The insurer");
    await page.keyboard.press("Enter");
    const link = await field(page, "Link").inputValue();

    const phone = await (await browser.newContext({ viewport: { width: 390, height: 844 } })).newPage();
    await phone.goto(`${link}.`);
    await expect(phone.getByRole("main")).toContainText(
      /Improvement plan.*TLP:AMBER\+STRICT.*inside your own organization/,
    );
    await expectUsable(phone);
    const download = phone.getByRole("button", { name: /^Download PDF/ });
    expect((await downloaded(phone, download)).bytes.equals(FINAL)).toBe(true);

    await page.reload();
    await expect(page.getByRole("region", { name: "Share" })).toContainText("Last opened");
    await button(page, "Revoke The insurer").click();
    await expectToast(page, "The link no longer works");
    await download.click();
    await expect(phone.getByRole("main")).toContainText("This link was withdrawn.");
    await phone.context().close();
  }));
