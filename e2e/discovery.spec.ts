import excel from "exceljs";
import { button, expect, expectToast, expectUsable, field, fill, signedIn, tab, test, withServer } from "./fixtures.ts";

const question = (page, words) => page.getByRole("radiogroup", { name: words });
const choice = (page, words, name) => question(page, words).getByRole("radio", { name, exact: true });
const MFA = /take a second step/;

test("a profile takes amounts as people write them, and refuses nonsense at the field", async ({ page, owner }) => {
  const { id, contact_name, contact_email } = await owner.addClient();
  await page.goto(`/ttx/clients/${id}?tab=profile`);
  const [business, insurance, people] = ["The business", "Cyber insurance", "People"].map((name) =>
    page.getByRole("form", { name, exact: true }),
  );

  await fill(business, { "Yearly Revenue": "lots", Employees: "-4" });
  await button(business, "Save").click();
  await expect(business.getByRole("alert")).toHaveText([/from \$1,000 to/, /from 1 to/]);
  await fill(business, { "Yearly Revenue": "6500", Employees: "60" });
  await button(business, "Save").click();
  await expect(field(business, "Yearly Revenue")).toHaveAccessibleDescription(/dollars, not thousands/);
  await fill(business, { "Yearly Revenue": "$6.5M" });
  await field(business, "Health records").check();
  await button(business, "Save").click();
  await expectToast(page, "Profile saved");

  await fill(insurance, { Limit: "250k", Retention: "1 million" });
  await button(insurance, "Save").click();
  await expect(field(insurance, "Retention")).toHaveAccessibleDescription("The retention cannot be above the limit.");
  await fill(insurance, { Retention: "10,000" });
  await button(insurance, "Save").click();

  for (const name of ["First", "Second"]) {
    await button(people, "Add Person").click();
    await field(people, "Name").last().fill(name);
  }
  await button(people, "Remove").first().click();
  await page.reload();
  await expect(field(people, "Name")).toHaveValue("Second");
  await people.getByRole("button", { name: /^Add the Contact/ }).click();
  await field(people, "Role").last().fill("Owner");
  await expect(people.getByRole("button", { name: /^Add the Contact/ })).toHaveCount(0);
  await tab(page, "Overview").click();

  await expect
    .poll(() => owner.get(`/clients/${id}`))
    .toMatchObject({
      revenue: 6_500_000,
      size: "Mid-size",
      record_kinds: ["health"],
      insurance: { limit: 250_000, retention: 10_000, fraud_sublimit: null },
      people: [
        { name: "Second", email: null },
        { name: contact_name, role: "Owner", email: contact_email },
      ],
    });
});

test("an answer becomes a finding that leads back to it, and a conflict is settled", async ({ page, owner }) => {
  const { id } = await owner.addClient();
  await owner.create("/findings", {
    client_id: id,
    title: "No backups are kept",
    control: "backups",
    risk_level: "high",
  });
  await owner.patch(`/clients/${id}/questionnaire`, { answers: { backups: { answer: "yes" } } });
  await page.goto(`/ttx/clients/${id}?tab=questionnaire`);
  await expect(page.getByText("A client cannot open a link to this computer.")).toBeVisible();

  await choice(page, MFA, "No").check();
  await button(page.locator("#mfa"), "Add a note").click();
  await page.keyboard.type("Planned for spring");
  await tab(page, "Findings").click();
  await button(page, "A password alone is enough to sign in").click();
  await expect(page.getByRole("blockquote")).toContainText("No. Planned for spring");
  await page.getByRole("link", { name: "Open the answer" }).click();
  await expect(choice(page, MFA, "No")).toBeChecked();

  await tab(page, "Controls").click();
  const conflicts = page.getByRole("region", { name: "To Settle" });
  await expect(conflicts).toContainText("The answer was Yes, but there is an open finding against it.");
  await button(conflicts, "Missing").click();
  await expect(field(page, "State of Backups that survive an attack")).toHaveValue("missing");
  await expect(conflicts).toBeHidden();
});

test("the questionnaire goes out as an Excel file and comes back", async ({ page, owner }, info) => {
  await page.goto(`/ttx/clients/${(await owner.addClient()).id}?tab=questionnaire`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const workbook = await new excel.Workbook().xlsx.readFile(await download.path());
  workbook.worksheets[0].getCell("D5").value = "partly";
  await workbook.xlsx.writeFile(info.outputPath("answers.xlsx"));

  await field(page, "Answers").setInputFiles(info.outputPath("answers.xlsx"));

  await expect(page.getByText("1 answer read, 1 changed.")).toBeVisible();
  await expect(choice(page, MFA, "Partly")).toBeChecked();
});

test("a client answers by link on a phone, and an outage loses nothing", ({ browser }) =>
  withServer({}, async (server) => {
    const desk = await browser.newContext({ baseURL: server.url });
    const pocket = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const [page, phone] = [await desk.newPage(), await pocket.newPage()];
    const owner = await signedIn(server, page);
    const { id } = await owner.addClient();
    const settings = { PUBLIC_URL: server.url };
    await server.stop();
    await server.start(settings);
    await page.goto(`/ttx/clients/${id}?tab=questionnaire`);
    await button(page, "Create Link").click();
    await button(page.getByRole("dialog"), "Create Link").click();
    await phone.goto(await field(page, "Link").inputValue());
    await expect(question(phone, MFA)).toBeVisible();
    await expectUsable(phone);

    await server.stop();
    await choice(phone, MFA, "No").check();
    await expect(phone.getByText(/^Not saved yet/)).toBeVisible();
    await server.start(settings);
    await expect(phone.getByText("All saved")).toBeVisible();
    await phone.reload();
    await expect(choice(phone, MFA, "No")).toBeChecked();
    while (await button(phone, "Next").isVisible()) await button(phone, "Next").click();
    await button(phone, "Finish").click();
    await expect(phone.getByText("with 33 questions left open")).toBeVisible();

    await page.reload();
    await expect(page.getByText(/^The client finished on/)).toBeVisible();
    await button(page, "Close Link").click();
    await expectToast(page, "The link no longer works");
    await phone.reload();
    await expect(phone.getByText("This link no longer works")).toBeVisible();
    await Promise.all([desk.close(), pocket.close()]);
  }));
