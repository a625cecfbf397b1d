import { readFileSync } from "node:fs";
import { TOTP } from "otpauth";
import { PASSWORD, signUp } from "../src/server/testing/account.ts";
import { issueFile, shortExercise } from "../src/server/testing/issuing.ts";
import { mailServer, takeMail } from "../src/server/testing/mail-server.ts";
import { colleagueOf, invite } from "../src/server/testing/team.ts";
import {
  button,
  expect,
  expectToast,
  expectUsable,
  field,
  fill,
  signedIn,
  signInAs,
  tab,
  test,
  withServer,
} from "./fixtures.ts";

const TEAM = "/dashboard/settings?tab=team";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const rowOf = (page, text) => page.getByRole("listitem").filter({ hasText: text });
const workspaceMenu = (page) => page.getByRole("button", { name: /^Workspace and account/ });

async function pageOf(browser, server, who?) {
  const page = await browser.newPage({ baseURL: server.url });
  if (who) await signInAs(server, page, who);
  return page;
}

async function turnOnSecondFactor(page) {
  await button(page, "Set Up").click();
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Continue").click();
  const secret = (await page.getByRole("dialog").locator("code").first().innerText()).replaceAll(" ", "");
  await page.getByLabel("Type the code").fill(new TOTP({ secret }).generate());
  await button(page, "Turn On").click();
  await expectToast(page, "Your second factor is on");
}

test("a mailed invitation brings a new colleague into a closed server", async ({ page, browser }) => {
  const mail = await mailServer();
  await withServer({}, async (server) => {
    const client = await (await signedIn(server, page)).addClient();
    await server.stop();
    await server.start({ PUBLIC_URL: server.url, SMTP_URL: mail.url });
    mail.refusals["typo@example.com"] = [550, "No such user"];

    await page.goto(server.url + TEAM);
    for (const address of ["typo@example.com", "analyst@example.com"]) {
      await button(page, "Invite").click();
      await field(page, "Email").fill(address);
      await button(page, "Send Mail").click();
    }
    await expect(rowOf(page, "analyst@example.com")).toContainText("Mail sent");
    await expect(rowOf(page, "typo@example.com")).toContainText("could not be delivered");

    const guest = await pageOf(browser, server);
    const { link } = await takeMail("analyst@example.com", /invites you/);
    await guest.goto(link);
    await expect(heading(guest, "Join Muster")).toBeVisible();
    await fill(guest, { Name: "Analyst", Password: PASSWORD });
    await button(guest, "Create Account and Join").click();
    await expect(guest.getByText("A mail is on its way")).toBeVisible();
    await guest.goto((await takeMail("analyst@example.com", /^Confirm/)).link);
    await field(guest, "Password").fill(PASSWORD);
    await button(guest, "Sign In").click();
    await expect(guest.getByRole("link", { name: "Larkfield Family Clinic" })).toBeVisible();

    await guest.goto(link);
    await expect(guest.getByText("This invitation has been used")).toBeVisible();

    await guest.request.post(`/api/v1/clients/${client.id}/questionnaire/link`, { data: {} });
    await page.reload();
    await button(rowOf(page, "analyst@example.com"), "Change Role").click();
    await page.getByRole("radio", { name: /^Read-only/ }).check();
    await expect(page.getByRole("dialog")).toContainText("Links that they made stay open");
    await guest.close();
  }).finally(mail.stop);
});

test("with no mail a link is passed on by hand, and says so when it is wrong or withdrawn", async ({
  page,
  browser,
  server,
  owner,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(TEAM);
  async function linkFor(email) {
    await button(page, "Invite").click();
    await field(page, "Email").fill(email);
    await page.getByRole("radio", { name: /^Read-only/ }).check();
    await button(page, "Create Link for This Computer").click();
    await expect(page.getByRole("dialog")).toContainText(/No mail was sent.*only on the computer that runs Muster/);
    const link = await field(page, "Link").inputValue();
    await button(page, "Done").click();
    return link;
  }
  const existing = await signUp(server);
  const [forNew, forExisting, withdrawn] = [
    await linkFor("new@example.com"),
    await linkFor(existing.email),
    await linkFor("gone@example.com"),
  ];
  await button(rowOf(page, "gone@example.com"), "Revoke").click();
  await expectToast(page, "no longer works");
  await expectUsable(page, "main");

  await page.goto(withdrawn);
  await expect(page.getByText("This invitation was withdrawn")).toBeVisible();

  const newcomer = await pageOf(browser, server);
  await newcomer.goto(forNew);
  await fill(newcomer, { Name: "Newcomer", Password: PASSWORD });
  await button(newcomer, "Create Account and Join").click();
  await expect(newcomer.getByText("Your role is read-only")).toBeVisible();
  await newcomer.close();

  await page.goto(forExisting);
  await expect(page.getByRole("alert")).toContainText(
    `is for ${existing.email}, and you are signed in as ${owner.email}`,
  );
  await button(page, "Sign Out and Continue").click();
  await expect(field(page, "Name")).toBeVisible();
  await expectUsable(page);
  await button(page, "Sign In").click();
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Sign In").click();
  await expect(page.getByText("Your role is read-only")).toBeVisible();
  expect((await owner.get("/workspace/members")).items.map(({ email }) => email)).toEqual([
    owner.email,
    "new@example.com",
    existing.email,
  ]);
});

test("two tabs keep to their own workspaces, and one that is lost does not slip into the other", async ({
  page,
  context,
  server,
  owner,
}) => {
  const partner = await signUp(server);
  await partner.patch("/workspace", { name: "Partner Firm" });
  await partner.addClient({ name: "Their Client" });
  await page.goto("/ttx/clients");
  await expect(page.getByText("No clients yet")).toBeVisible();

  const second = await context.newPage();
  await second.goto((await invite(partner, { email: owner.email })).url.replace(/^.*(?=\/auth)/, ""));
  await button(second, "Accept Invitation").click();
  await expect(workspaceMenu(second)).toContainText("Partner Firm");

  await page.reload();
  await expect(page.getByText("No clients yet")).toBeVisible();
  await workspaceMenu(page).click();
  await page.getByRole("menuitemradio", { name: /Partner Firm/ }).click();
  await expect(workspaceMenu(page)).toContainText("Partner Firm");
  await workspaceMenu(second).click();
  await second.getByRole("menuitemradio", { name: /Owner/ }).click();
  await expect(workspaceMenu(second)).not.toContainText("Partner Firm");
  await page.goto("/ttx/clients");
  await expect(page.getByRole("link", { name: "Their Client" })).toBeVisible();

  await page.goto(TEAM);
  await expect(rowOf(page, partner.email)).toBeVisible();
  await expect(tab(page, /Firm|Audit Log/)).toHaveCount(0);
  await expect(page.getByRole("button", { name: /Invite|Remove|Change Role|Delete|Require/ })).toHaveCount(0);
  await button(page, "Leave Workspace").click();
  await button(page, "Leave").click();
  await expect(page.getByText("You are no longer a member of Partner Firm")).toBeVisible();
  await page.getByRole("button", { name: /Owner$/ }).click();
  await expect(heading(page, "Dashboard")).toBeVisible();
});

test("a new role and a removal reach an open page and a live console at once", async ({
  page,
  browser,
  server,
  owner,
}) => {
  const colleague = await colleagueOf(server, owner, "consultant", { name: "Analyst" });
  const exercise = await shortExercise(owner, await owner.addClient());
  const run = await owner.create(`/exercises/${exercise.id}/run`);
  const [editor, live] = [await pageOf(browser, server, colleague), await pageOf(browser, server, colleague)];
  const drafts = () => editor.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":draft:")));
  await editor.goto(`/dashboard/exercises/${exercise.id}`);
  await field(editor, "Description").fill("Not saved");
  await expect.poll(drafts).toHaveLength(1);
  await live.goto(`/dashboard/runs/${run.id}`);
  await expect(button(live, "Start the Exercise")).toBeVisible();

  await page.goto(TEAM);
  await button(rowOf(page, "Analyst"), "Change Role").click();
  await page.getByRole("radio", { name: /^Read-only/ }).check();
  await button(page.getByRole("dialog"), "Change Role").click();
  await expectToast(live, "is now Read-only");
  await expect(button(live, "Start the Exercise")).toHaveCount(0);
  await expect(field(editor, "Description")).not.toBeEditable();

  await button(rowOf(page, "Analyst"), "Remove").click();
  await expect(page.getByRole("alertdialog")).toContainText("live consoles");
  await button(page.getByRole("alertdialog"), "Remove").click();
  for (const each of [editor, live]) {
    await expect(heading(each, "Your Access Has Ended")).toBeVisible();
    await expect(each.getByText(exercise.title)).toHaveCount(0);
  }
  await expect.poll(drafts).toEqual([]);
  await expectUsable(editor);

  await editor.setViewportSize({ width: 390, height: 844 });
  await editor.reload();
  await expect(heading(editor, "You Are in No Workspace")).toBeVisible();
  await expectUsable(editor);
  await editor.getByRole("link", { name: "Your Account" }).press("Enter");
  await expect(button(editor, "Delete Account")).toBeVisible();
  await Promise.all([editor.close(), live.close()]);
});

test("a required second factor shuts a member out until they set one up", async ({ page, browser, server, owner }) => {
  const colleague = await pageOf(browser, server, await colleagueOf(server, owner, "read-only", { name: "Reader" }));
  await colleague.goto("/dashboard");
  await page.goto(TEAM);
  await page.getByRole("link", { name: "Set Up Yours First" }).click();
  await turnOnSecondFactor(page);
  await page.goBack();
  await expect(page.getByText("Without one: Reader.")).toBeVisible();
  await button(page, "Require It").click();
  await expect(page.getByRole("alertdialog")).toContainText(/Reader will be shut out.*API keys/);
  await button(page.getByRole("alertdialog"), "Require It").click();
  await expect(page.getByText("Shut out until they set one up: Reader.")).toBeVisible();

  await expect(heading(colleague, "A Second Factor Is Required")).toBeVisible();
  await colleague.setViewportSize({ width: 390, height: 844 });
  await expectUsable(colleague);
  await colleague.getByRole("link", { name: "Set Up a Second Factor" }).press("Enter");
  await expect(button(colleague, "Set Up")).toBeVisible();
  await expectUsable(colleague);
  await colleague.setViewportSize(page.viewportSize());
  await turnOnSecondFactor(colleague);
  await colleague.getByRole("link", { name: "Dashboard" }).click();
  await expect(heading(colleague, "Dashboard")).toBeVisible();
  await colleague.close();
});

test("the audit log filters, pages and exports, and goes with its workspace", async ({ page, server, owner }) => {
  await owner.patch("/workspace", { name: "Harbour Advisory" });
  const colleague = await colleagueOf(server, owner, "consultant", { name: "Analyst" });
  const client = await owner.addClient();
  const issued = await issueFile(owner, client);
  for (let count = 0; count < 55; count++) await owner.send("GET", `/issued-reports/${issued.id}/files/pdf`);
  await colleague.remove(`/clients/${client.id}`);
  const rows = page.getByRole("table", { name: "Audit log" }).locator("tbody tr");

  await page.goto("/dashboard/settings");
  await tab(page, "Audit Log").click();
  await expect(rows.first()).toContainText(/Deleted a client.*Larkfield Family Clinic.*Analyst/);
  await button(page, "Next").click();
  await expect(rows.last()).toContainText("Signed in");
  await field(page, "Filter by kind").selectOption("Deletions");
  await field(page, "Filter by person").selectOption(colleague.id);
  await field(page, "To").fill("2020-01-01");
  await expect(page.getByText("No events match")).toBeVisible();
  await fill(page, { From: "2020-01-01", To: "2099-01-01" });
  await expect(page).toHaveURL(/to=2099/);
  await page.reload();
  await expect(rows).toHaveCount(1);
  const download = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\n");
  expect(lines).toEqual([expect.stringContaining("What happened"), expect.stringContaining("Deleted a client")]);

  await tab(page, "Team").click();
  await button(page, "Delete Workspace").click();
  const dialog = page.getByRole("alertdialog");
  await expect(button(dialog, "Delete Workspace")).toBeDisabled();
  await field(dialog, "Type its name to confirm").fill("harbour advisory");
  await button(dialog, "Delete Workspace").click();
  await expect(heading(page, "Your Access Has Ended")).toBeVisible();
  expect((await colleague.send("GET", "/me")).status).toBe(404);
});
