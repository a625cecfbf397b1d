import { button, expect, expectToast, field, fill, tab, test } from "./fixtures.ts";

test("the client form names each mistake, and keeps what was typed over a reload", async ({ page, owner: _ }) => {
  await page.goto("/dashboard/clients");
  await page.getByRole("link", { name: "Add Client" }).click();
  await button(page, "Create Client").click();
  await expect(page.getByRole("alert")).toHaveText([
    "Client name must be at least 2 characters.",
    "Please select an industry.",
    "Contact name must be at least 2 characters.",
    "Please enter a valid email address.",
    "Please enter a valid phone number.",
  ]);

  await fill(page, { "Client Name": "Oakline <b>Credit</b>" });
  await expect(page.getByRole("alert")).toHaveCount(4);
  await page.reload();

  await expect(field(page, "Client Name")).toHaveValue("Oakline <b>Credit</b>");

  await fill(page, { "Contact Name": "Treasurer", "Contact Email": "t@oakline.example", "Contact Phone": "555 0100" });
  await field(page, "Industry").selectOption("Finance");
  await button(page, "Create Client").click();
  await expectToast(page, "Client created successfully!");
  await page.getByRole("link", { name: "View" }).click();
  await expect(page.getByRole("heading", { name: "Oakline <b>Credit</b>", level: 1 })).toBeVisible();
});

test("clients can be searched, filtered, sorted, edited and deleted", async ({ page, owner }) => {
  await owner.addClient({ name: "Oakline Credit", industry: "Finance", contact_name: "Treasurer" });
  await owner.addProject({ client_name: "Brightwater Tools" });
  const rows = page.locator("tbody tr");
  await page.goto("/ttx/clients");

  await field(page, "Search clients or contacts").pressSequentially("treasurer");
  await expect(rows).toHaveText([/Oakline/]);
  await field(page, "Filter by industry").selectOption("Retail");
  await expect(page).toHaveURL("/ttx/clients?q=treasurer&industry=Retail");
  await page.reload();
  await button(page, "Clear Filters").click();
  await button(page, "Client").click();
  await expect(page).toHaveURL(/sort=name/);
  await button(page, "Client").click();
  await expect(rows).toHaveText([/Oakline/, /Brightwater/]);

  await page.getByRole("link", { name: "Brightwater Tools" }).click();
  await button(page, "Edit Client").click();
  await field(page, "Industry").selectOption("Manufacturing");
  await button(page, "Save Changes").click();
  await expect(page.getByRole("region", { name: "Client Information" })).toContainText("Manufacturing");

  await button(page, "Delete Brightwater Tools").click();
  await expect(page.getByRole("alertdialog", { name: "Confirm Deletion" })).toContainText(
    'Are you sure you want to delete "Brightwater Tools"? This action cannot be undone.This also deletes its 1 project.',
  );
  await button(page, "Delete").click();
  await expectToast(page, "Client deleted successfully");
  await expect(rows).toHaveText([/Oakline/]);
  await expect(page.getByText("Client not found")).toBeHidden();
});

test("a project can be made when the client list fails to load, then edited and deleted", async ({
  page,
  owner: _,
}) => {
  await page.route("**/api/v1/clients?*", (route) => route.fulfill({ status: 500, json: {} }));
  await page.goto("/ttx/projects");
  await button(page, "Create Project").click();
  const dialog = page.getByRole("dialog", { name: "Create New TTX Project" });
  await button(dialog, "Create Project").click();
  await expect(dialog.getByRole("alert")).toHaveText([
    "Project name must be at least 3 characters.",
    "Client name must be at least 2 characters.",
  ]);
  await fill(dialog, { "Project Name": "First look", "Client Name": "Typed Client" });
  await button(dialog, "Create Project").click();

  await button(page, "Edit Project").click();
  await fill(page, { "Project Name": "Second look" });
  await button(page, "Save Changes").click();
  await expect(page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("listitem")).toHaveText([
    "Clients",
    "Typed Client",
    "Second look",
  ]);

  await button(page, "Delete Project").click();
  await button(page, "Delete").click();
  await expectToast(page, "Project deleted successfully");
  await expect(tab(page, "TTX Projects")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByText("Project not found")).toBeHidden();
});
