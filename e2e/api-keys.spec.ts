import { caller } from "../src/server/testing/account.ts";
import { button, expect, expectToast, expectUsable, field, tab, test } from "./fixtures.ts";

test("a key is made, shown once, used by a script, named in the audit log, and revoked", async ({
  page,
  owner,
  server,
}) => {
  const client = await owner.addClient();
  await page.goto("/dashboard/settings");
  await tab(page, "API Keys").click();
  await button(page, "Create Key").click();
  const dialog = page.getByRole("dialog");

  await button(dialog, "Create Key").click();
  await expect(dialog.getByText("Please give the key a name.")).toBeVisible();
  await field(dialog, "Name").fill("Nightly clean-up");
  await field(dialog, "Role").selectOption("consultant");
  await field(dialog, "Expires").selectOption("Never");
  await button(dialog, "Create Key").click();
  await expect(field(dialog, "Key")).toBeFocused();
  const key = await field(dialog, "Key").inputValue();
  await expectUsable(page, "[role=dialog]");
  await button(dialog, "Done").click();

  const row = page.getByRole("listitem").filter({ hasText: "Nightly clean-up" });
  await expect(row).toContainText("Never used · No expiry");
  expect(await page.content()).not.toContain(key);
  const script = caller(server, { Authorization: `Bearer ${key}` });
  await script.remove(`/clients/${client.id}`);
  await tab(page, "Audit Log").click();
  await expect(page.getByRole("row", { name: /Deleted a client/ })).toContainText("API key “Nightly clean-up”");

  await page.goto("/dashboard/settings?tab=keys");
  await expect(row).toContainText("Last used");
  await button(row, "Revoke").click();
  await button(page.getByRole("alertdialog"), "Revoke").click();
  await expectToast(page, "The key no longer works");
  await expect(row).toBeHidden();
  expect((await script.send("GET", "/clients")).status).toBe(401);
});
