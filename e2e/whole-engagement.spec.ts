import { textOf } from "../src/engines/reports/testing/open.ts";
import { shortDollars } from "../src/model/rough.ts";
import {
  button,
  downloaded,
  expect,
  expectToast,
  expectUsable,
  field,
  fill,
  tab,
  testAlone as test,
} from "./fixtures.ts";
import { currentOf, moveTo, PHONE } from "./live-run.ts";

const CLIENT = "Larkfield Family Clinic";
const DOCUMENTS = ["penetration-test.pdf", "risk-register.xlsx", "response-plan.pdf"];
const FINDING = "Backups can be erased from the office network";
const EXERCISE = "The Monday outage";
/** The decision that this plot writes from the finding. Each telling has other names, but the same steps. */
const RANSOM_STEP = "Noon tomorrow";
const GAP = "Nobody knew whether the backups had ever been restored.";
const ACTION = "Keep backups that an attacker cannot reach";

const link = (within, name) => within.getByRole("link", { name });
const panel = (within, name) => within.getByRole("region", { name, exact: true });
const figure = (within, name) => within.locator(`dt:text-is("${name}") + dd`);

/** The amount that stands under a name, as it is printed. */
async function amountOf(within, name) {
  await expect(figure(within, name)).toHaveText(/^\$[1-9][\d,]+$/);
  return figure(within, name).innerText();
}

async function openClient(page, tabName) {
  await link(page, "TTX Clients").click();
  await link(page, CLIENT).click();
  await tab(page, tabName).click();
}

test("a whole engagement, from the contact form to the issued plan", async ({ page, browser, site }) => {
  test.setTimeout(300_000);
  const dialog = page.getByRole("dialog");

  await test.step("a visitor writes to the firm", async () => {
    await page.goto("/");
    await link(page, "Get Your Cyber Risk Assessment").click();
    await fill(page, {
      Name: "Practice Manager",
      Email: "office@larkfield.example",
      Company: CLIENT,
      Message: "Our insurer asks whether we have rehearsed an attack.",
    });
    await button(page, "Send Message").click();
    await expect(page.getByText("Your message has been sent!")).toBeVisible();
  });

  await test.step("the consultant signs up", async () => {
    await link(page, "TTX Portal").click();
    await button(page, "Create an Account").click();
    await fill(page, { Name: "Consultant", Email: "consultant@example.com", Password: "a long secret" });
    await button(page, "Create Account").click();
    await expect(page.getByText("No mail server is set up")).toBeVisible();
    await button(page, "Sign In").click();
    await expectToast(page, "Successfully logged in!");
  });

  await test.step("the message in the Inbox becomes a client, with a profile", async () => {
    await link(page, "Inbox 1 unread").click();
    await page.getByRole("button", { name: "Unread: Practice Manager" }).click();
    await button(page, "Make Client").click();
    await button(page, "Create Client").click();
    await expect(page.getByRole("alert")).toHaveText("Please select an industry.");
    await field(page, "Industry").selectOption("Healthcare");
    await field(page, "Size").selectOption("Mid-size");
    await button(page, "Create Client").click();
    await expect(page.getByRole("heading", { name: CLIENT, level: 1 })).toBeVisible();
    await expect(panel(page, "Client Information")).toContainText(
      /Mid-size \(50-999 employees\).*office@larkfield\.example/,
    );

    await link(page, "Next: Fill In the Profile").click();
    const business = page.getByRole("form", { name: "The business" });
    await fill(business, { "Yearly Revenue": "6.5M", Employees: "42" });
    await button(business, "Save").click();
    await tab(page, "Overview").click();
    await expect(figure(page, "Revenue")).toHaveText("$6,500,000");
  });

  await test.step("three documents yield their findings", async () => {
    await button(page, "Create Project").click();
    await fill(dialog, { "Project Name": "Annual review" });
    await button(dialog, "Create Project").click();
    await expectToast(page, "Project created successfully!");
    await button(page, "Upload Documents").click();
    await dialog.locator("input[type=file]").setInputFiles(DOCUMENTS.map((name) => `examples/${name}`));
    await button(page, "Upload").click();
    await expectToast(page, "Successfully uploaded 3 file(s)");
    await button(page, "Analyze All").click();

    const findings = page.getByRole("list", { name: "Security findings" }).getByRole("listitem");
    await expect(findings).toHaveCount(17, { timeout: 60_000 });
    await expectToast(page, "All documents analyzed successfully");
    await expect(findings.filter({ hasText: FINDING })).toContainText(
      /Critical.*penetration-test\.pdf, page 3.*Keep one copy of the backups offline/s,
    );
  });

  await test.step("two findings become an exercise, which the consultant adds to", async () => {
    await expect(button(page, "Create Exercise From Findings")).toBeHidden();
    await page.getByRole("checkbox", { name: FINDING }).check();
    await page.getByRole("checkbox", { name: "Bank details are changed" }).check();
    await button(page, "Create Exercise From Findings").click();

    await tab(page, "Scenario").click();
    await field(page, "Length").selectOption("60");
    await field(page, "Plot").selectOption("ransomware-monday");
    await button(page, "Generate Scenario").click();
    await expectToast(page, "Scenario successfully generated");
    await fill(page, { "Scenario Narrative": "The schedule will not open.", "New Objective": "Keep seeing patients" });
    await button(page, "Add Objective").click();
    await tab(page, "Exercise Steps").click();
    await fill(page, { "Step Title": "The waiting room", "Step Description": "Who tells them?" });
    await fill(page, { "Duration (minutes)": "20" });
    await button(page, "Add Step").click();
    await tab(page, "Basic Details").click();
    await fill(page, { Title: EXERCISE, "Date and Time": "2099-02-11T09:30", "New Participant": "Managing partner" });
    await button(page, "Add Participant").click();
    await button(page, "Save").click();
    await expectToast(page, "Exercise saved successfully");
    await expect(page).toHaveURL("/dashboard/exercises");
  });

  await test.step("all of it survives a restart, at an address that phones can reach", async () => {
    expect(await site.stop()).toBe(0);
    await site.start({ PUBLIC_URL: site.url });

    await page.goto("/ttx/projects");
    await link(page, "Annual review").click();
    await tab(page, "Security Findings").click();
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
    await link(page, "Dashboard").click();
    await link(page, /The Monday outage.*Feb 11, 2099, 9:30\sAM EST/).click();
    await expect(page.getByLabel(/^Participant \d+$/).last()).toHaveValue("Managing partner");
    await expect(page.getByRole("list", { name: "Findings in this exercise" }).getByRole("listitem")).toHaveText([
      /Backups can be erased.*Critical/,
      /Bank details.*High.*Confirm every change/,
    ]);
    await tab(page, "Scenario").click();
    await expect(field(page, "Scenario Narrative")).toHaveValue("The schedule will not open.");
    await expect(page.getByLabel(/^Objective \d+$/).last()).toHaveValue("Keep seeing patients");
    await tab(page, "Exercise Steps").click();
    await expect(page.getByText("Estimated duration: 1 h 20 min")).toBeVisible();
    await link(page, "risk-register.xlsx, Register, row 5").click();
    await expect(panel(page, "Source")).toContainText(/Bank details.*Payments over \$10,000 need two signatures/);
    await expect(panel(page, "Source").locator("[aria-current=true]")).toContainText("Bank details");
    await page.goBack();
  });

  const today = await test.step("the risk is priced, and the dashboard has the same figure", async () => {
    await openClient(page, "Financial Impact");
    const year = panel(page, "What a Year Could Bring");
    const incident = await amountOf(panel(page, "What One Incident Would Cost"), "Average");
    const losses = {
      average: await amountOf(year, "Expected annual loss"),
      severe: await amountOf(year, "Severe year"),
    };
    await button(page, "Save Estimate").click();
    await expectToast(page, "Estimate saved as a report");
    await link(page, "Dashboard").click();
    await expect(link(page, "Avg. Breach Cost")).toContainText(shortDollars(Number(incident.replace(/\D/g, ""))));
    return losses;
  });

  const decided = await test.step("the exercise is run, with two phones", async () => {
    await link(page, EXERCISE).click();
    await button(page, "Run").click();
    await page.getByRole("menuitem", { name: "Run It Live" }).click();
    const address = await page.getByLabel(/^Link to Join/).inputValue();
    const phones = [];
    for (const role of ["Owner", "Bookkeeper"]) {
      const phone = await (await browser.newContext(PHONE)).newPage();
      await phone.goto(address);
      await fill(phone, { "Your name": `The ${role}`, "Your role": role });
      await button(phone, "Join").click();
      phones.push(phone);
    }
    await expect(panel(page, "People")).toContainText("2 present");

    /** Both phones vote for the first option, and the room takes it. */
    async function decide() {
      const option = panel(page, "Decision").getByRole("group").first();
      const label = await option.getAttribute("aria-label");
      for (const phone of phones) {
        await button(phone, "Vote").click();
        await button(phone, label).click();
      }
      await expect(page.getByText("2 of 2 phones voted")).toBeVisible();
      await button(page, "Reveal the Votes").click();
      await button(option, "Room Chose This").click();
      await expect(option).toContainText(/Decided: .*2 votes/);
      return label;
    }
    async function play(...titles) {
      for (const title of titles) {
        await moveTo(page, { title });
        for (const phone of phones) await expect(phone.getByRole("banner")).toContainText(title);
      }
    }

    await button(page, "Start the Exercise").click();
    await expect(currentOf(page)).toHaveText("Briefing");
    await play("The first one in", "How much to switch off");
    await decide();
    await play("Nobody could reach you", "has had an e-mail", RANSOM_STEP);
    const choice = await decide();
    await button(page, "Gap").click();
    await field(page, "Gap noted").fill(GAP);
    await play("Eleven days", "The waiting room", "Debrief");
    await field(page, "The room agrees").check();
    await button(page, "Finish").click();
    await button(page, "Finish Exercise").click();
    for (const phone of phones) {
      await expect(phone.getByRole("heading", { name: "Thank you" })).toBeVisible();
      await phone.context().close();
    }
    return choice;
  });

  await test.step("the after-action report tells of it, and its gap goes into the plan", async () => {
    await link(page, "After-Action Report").click();
    await expect(field(page, "Summary text")).toHaveValue(/2 people took part.*2 decisions.*1 gap/s);
    await tab(page, "Download and Issue").click();
    const { bytes } = await downloaded(page, button(page, "Download After-action report as PDF"));
    const report = await textOf(bytes, "pdf");
    for (const words of [CLIENT, EXERCISE, "The Bookkeeper", decided, GAP]) expect(report).toContain(words);
    await button(page, "Take It into the Plan").click();
  });

  const planned = await test.step("the room sets a budget, and the plan shows what the room saw", async () => {
    await link(page, "Decide Budget").click();
    await field(page, "Budget for the first year").fill("9k");
    await button(page, "Record This Decision").click();
    await expect(button(page, "Decision Recorded")).toBeVisible();
    await expect(panel(page, "Actions")).toHaveAttribute("aria-busy", "false");
    const funded = await page.locator("[data-funding=funded]").count();
    const outcome = await panel(page, "Outcome").innerText();
    const [average, averageToday, severe, severeToday, cost] = outcome.match(/\$[\d,]*\d/g);
    expect({ average: averageToday, severe: severeToday }).toEqual(today);
    expect(average).not.toBe(averageToday);

    await page.goBack();
    const loss = panel(page, "Loss Before and After");
    await expect(figure(loss, "First year’s cost")).toHaveText(cost);
    await expect(loss).toContainText(`An average year after${average}from ${today.average} today`);
    await expect(loss).toContainText(`A severe year after${severe}from ${today.severe} today`);
    await expect(loss).toContainText(new RegExp(`The budget of \\$9,000, .* funds ${funded} of`));
    return { average, severe, cost, funded };
  });

  await test.step("an action leads to the decision, the step, the finding and the page", async () => {
    await link(page.getByRole("table", { name: "Actions" }), ACTION).click();
    const chain = dialog.getByRole("listitem").filter({ hasText: GAP });
    await expect(chain).toBeVisible();
    await expectUsable(page, "[role=dialog]");
    await link(chain, decided).click();
    await expect(field(page, "Gap noted")).toHaveValue(GAP);
    await expect(page.getByText(`The step behind it, where the room chose “${decided}”`)).toBeInViewport();
    await page.goBack();
    await link(chain, GAP).click();
    await expect(field(page, "Gap noted")).toBeInViewport();
    await page.goBack();
    await link(chain, "penetration-test.pdf, page 3").click();
    await expect(dialog.getByRole("heading", { name: FINDING })).toBeVisible();
    await page.goBack();

    await link(chain, RANSOM_STEP).click();
    const step = page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: RANSOM_STEP }) });
    await expect(step).toBeInViewport();
    await step.locator("summary").click();
    await link(step, FINDING).click();
    const source = panel(page, "Source");
    await expect(source.getByRole("img", { name: "Page 3 of the document" })).toBeVisible();
    await expect(source.locator("mark")).toBeInViewport();
    await expect(source.locator("mark")).toContainText(FINDING);
    await button(dialog, "Close").click();
  });

  await test.step("the issued plan prints the same figures, and the engagement is complete", async () => {
    await openClient(page, "Reports");
    await button(page, "Issue Improvement plan (SCIP)").click();
    await expect(dialog.getByRole("list", { name: "What is missing" })).toContainText("No funds, and no note why");
    await button(dialog, "Issue Anyway").click();
    await link(page, /^Version 1 issued/).click();
    await expect(page.getByRole("img", { name: "Page 1" })).toBeVisible();
    const { bytes } = await downloaded(page, button(page, "Download Improvement plan (SCIP) as PDF"));
    const plan = await textOf(bytes, "pdf");
    for (const words of [
      `: ${planned.funded} to do`,
      "a budget of $9,000 was agreed",
      `${planned.cost} Cost in the first year`,
      `${planned.average} An average year, with the plan Today: ${today.average}`,
      `${planned.severe} A severe year (1 in 100), with it Today: ${today.severe}`,
      GAP,
      `The room chose “${decided}”. The step was written from penetration-test.pdf, page 3`,
    ])
      expect(plan).toContain(words);

    await link(page, "Dashboard").click();
    await expect(link(page, "SCIP Items")).toContainText(`${planned.funded}open`);
    await expect(link(panel(page, "Recent Clients"), CLIENT)).toContainText("Completed");
  });
});
