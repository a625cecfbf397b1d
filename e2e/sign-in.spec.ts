import { PASSWORD, signUp } from "../src/server/testing/account.ts";
import { button, expect, expectToast, fill, test } from "./fixtures.ts";

test("a visitor signs in, returns to the page they wanted, and signs out", async ({ page, server }) => {
  const { email } = await signUp(server);
  await page.goto("/dashboard/exercises?status=draft");
  await expect(page).toHaveURL("/auth/login");

  await fill(page, { Email: email, Password: "not the password" });
  await button(page, "Sign In").click();
  await expectToast(page, "Invalid email or password");
  await fill(page, { Password: PASSWORD });
  await button(page, "Sign In").click();
  await expect(page).toHaveURL("/dashboard/exercises?status=draft");

  await button(page, "Sign Out").click();
  await expect(page).toHaveURL("/auth/login");
  await page.goto("/ttx/clients");
  await page.getByRole("link", { name: "Forgot password?" }).click();
  await expect(page.getByText("reset-password you@example.com")).toBeVisible();
});

test("the form says when an account needs an invitation", async ({ page, server }) => {
  await signUp(server);
  await page.setExtraHTTPHeaders({ "X-Forwarded-For": "203.0.113.9" });
  await page.goto("/auth/login");
  await button(page, "Create an Account").click();

  await expect(page.getByRole("alert")).toContainText("need an invitation");
  await expect(button(page, "Create Account")).toBeDisabled();
});

test("short addresses redirect, and missing things say so", async ({ page, owner: _ }) => {
  const nobody = "00000000-0000-4000-8000-000000000000";
  for (const [from, to, message] of [
    ["/admin", "/dashboard"],
    ["/ttx", "/ttx/clients"],
    [`/ttx/clients/${nobody}`, "/ttx/clients", "Client not found"],
    [`/ttx/client/${nobody}/design`, "/ttx/clients", "Client not found"],
    [`/dashboard/exercises/${nobody}`, "/dashboard/exercises", "Exercise not found"],
  ]) {
    await page.goto(from);
    await expect(page).toHaveURL(to);
    if (message) await expectToast(page, message);
  }

  await page.goto(`/ttx/project/${nobody}`);
  await expectToast(page, "Project not found");
  await page.getByRole("link", { name: "Back to Projects" }).click();
  await expect(page).toHaveURL("/ttx/projects");
});
