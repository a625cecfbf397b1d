import { button, expect, expectToast, field, fill, tab, test } from "./fixtures.ts";

test("from a report and a register to an exercise that survives a restart", async ({ page, server }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "TTX Portal" }).click();
  await button(page, "Create an Account").click();
  await fill(page, { Email: `consultant-${Date.now()}@example.com`, Password: "a long secret" });
  await button(page, "Create Account").click();
  await expect(page.getByText("No mail server is set up")).toBeVisible();
  await button(page, "Sign In").click();
  await expectToast(page, "Successfully logged in!");

  await button(page, "Add Client").click();
  await fill(page, {
    "Client Name": "Larkfield Family Clinic",
    "Contact Name": "Practice Manager",
    "Contact Email": "office@larkfield.example",
    "Contact Phone": "555 0100",
  });
  await field(page, "Industry").selectOption("Healthcare");
  await button(page, "Create Client").click();
  await expectToast(page, "Client created successfully!");

  await page.getByRole("link", { name: "View" }).click();
  await button(page, "Create Project").click();
  await fill(page, { "Project Name": "Annual review" });
  await button(page.getByRole("dialog"), "Create Project").click();
  await expectToast(page, "Project created successfully!");

  await button(page, "Upload Documents").click();
  await page
    .locator("input[type=file]")
    .setInputFiles(["examples/penetration-test.pdf", "examples/risk-register.xlsx"]);
  await button(page, "Upload").click();
  await expectToast(page, "Successfully uploaded 2 file(s)");
  await button(page, "Analyze All").click();
  await expectToast(page, "All documents analyzed successfully");

  const findings = page.getByRole("list", { name: "Security findings" }).getByRole("listitem");
  await expect(findings).toHaveCount(13);
  await expect(findings.filter({ hasText: "Backups can be erased" })).toContainText(
    /Critical.*penetration-test\.pdf, page 3.*Keep one copy of the backups offline/s,
  );
  await expect(button(page, "Create Exercise From Findings")).toBeHidden();
  await page.getByRole("checkbox", { name: "Backups can be erased" }).check();
  await page.getByRole("checkbox", { name: "Bank details are changed" }).check();
  const projectUrl = page.url();
  await button(page, "Create Exercise From Findings").click();

  await fill(page, {
    Title: "The Monday outage",
    "Date and Time": "2027-02-11T09:30",
    "New Participant": "Managing partner",
  });
  await button(page, "Add Participant").click();
  await tab(page, "Scenario").click();
  await fill(page, {
    "Scenario Narrative": "The schedule will not open.",
    "New Objective": "Decide whether to keep seeing patients",
  });
  await button(page, "Add Objective").click();
  await tab(page, "Exercise Steps").click();
  await fill(page, {
    "Step Title": "The ransom note",
    "Step Description": "Who is called first?",
    "Duration (minutes)": "75",
  });
  await button(page, "Add Step").click();
  await button(page, "Save").click();
  await expectToast(page, "Exercise saved successfully");
  await expect(page).toHaveURL("/dashboard/exercises");

  expect(await server.stop()).toBe(0);
  await server.start();

  await page.goto("/dashboard");
  await page.getByRole("link", { name: /The Monday outage.*Feb 11, 2027, 9:30\sAM EST/ }).click();
  await expect(field(page, "Participant 1")).toHaveValue("Managing partner");
  await expect(page.getByRole("list", { name: "Findings in this exercise" }).getByRole("listitem")).toHaveText([
    /Backups can be erased.*Critical/,
    /Bank details.*High.*Confirm every change/,
  ]);
  await tab(page, "Scenario").click();
  await expect(field(page, "Scenario Narrative")).toHaveValue("The schedule will not open.");
  await expect(field(page, "Objective 1")).toHaveValue("Decide whether to keep seeing patients");
  await tab(page, "Exercise Steps").click();
  await expect(page.getByText("Estimated duration: 1 h 15 min")).toBeVisible();
  await page.getByRole("link", { name: "risk-register.xlsx, Register, row 5" }).click();
  await expect(page.getByRole("region", { name: "Source" })).toContainText(
    /Bank details.*Payments over \$10,000 need two signatures/,
  );
  await page.goto(projectUrl);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
});
