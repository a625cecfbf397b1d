import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { TOTP } from "otpauth";
import { PASSWORD, signIn, signUp } from "../src/server/testing/account.ts";
import { identityProvider } from "../src/server/testing/identity-provider.ts";
import { mailServer, takeMail } from "../src/server/testing/mail-server.ts";
import { invite } from "../src/server/testing/team.ts";
import { test as base, button, expect, expectToast, expectUsable, field, fill, withServer } from "./fixtures.ts";

const [HOME, ACCOUNT, SIGN_IN] = ["/ttx/clients", "/dashboard/account", "/auth/login"];
const NEW_PASSWORD = "lantern orchard velvet quarry";

const test = base.extend({
  server: [
    async ({ settings: _ }, use) => {
      const [mail, provider] = [await mailServer(), await identityProvider()];
      await withServer({ SMTP_URL: mail.url, ...provider.settings }, (server) => {
        provider.serve(server.url);
        return use({ ...server, people: provider.people });
      });
      await Promise.all([mail.stop(), provider.stop()]);
    },
    { scope: "worker" },
  ],
});

const newAddress = () => `${randomUUID().slice(0, 8)}@firm.example`;
const dialogOf = (page, name) => page.getByRole("dialog", { name });

async function submit(within, values, name) {
  await fill(within, values);
  await button(within, name).click();
}

async function signOut(page) {
  await button(page, "Sign Out").first().click();
  await expect(page).toHaveURL(SIGN_IN);
}

/** As if the account had signed in an hour ago. */
function ageSessions({ dataDir }, email) {
  const db = new Sqlite(join(dataDir, "muster.db"));
  const then = new Date(Date.now() - 3_600_000).toISOString();
  db.prepare("update session set createdAt = ? where userId in (select id from user where email = ?)").run(then, email);
  db.close();
}

test("a new account is confirmed by mail, after asking for the link again", async ({ page }) => {
  const email = newAddress();
  await page.goto(SIGN_IN);
  await button(page, "Create an Account").click();
  await fill(page, { Name: "Lead Consultant", Email: email, Password: "password" });
  await expect(page.getByText("Very weak")).toBeVisible();
  await fill(page, { Password: NEW_PASSWORD });
  await expect(page.getByText("Strong.")).toBeVisible();
  await expectUsable(page);
  await button(page, "Create Account").click();
  await expectToast(page, "Account created! Please check your email to confirm your account.");
  await takeMail(email);

  await submit(page, { Password: NEW_PASSWORD }, "Sign In");
  await expect(page.getByText("Confirm your address first")).toBeVisible();
  await button(page, "Send a new link").click();
  await page.goto((await takeMail(email)).link);
  await submit(page, { Password: "not the password" }, "Sign In");
  await expectToast(page, "Invalid email or password");
  await submit(page, { Password: NEW_PASSWORD }, "Sign In");

  await expect(page).toHaveURL(HOME);
});

test("a forgotten password is reset by a link that works once", async ({ page, server }) => {
  const { email } = await signUp(server);
  await page.goto(SIGN_IN);
  await page.getByRole("link", { name: "Forgot password?" }).click();
  await expect(button(page, "Send Link")).toBeVisible();
  await submit(page, { Email: email }, "Send Link");
  const { link } = await takeMail(email);

  await page.goto(link);
  await submit(page, { "New password": NEW_PASSWORD }, "Change Password");
  await submit(page, { Password: NEW_PASSWORD }, "Sign In");
  await expect(page).toHaveURL(HOME);

  await page.goto(link);
  await submit(page, { "New password": PASSWORD }, "Change Password");
  await expect(page.getByText("This link has been used or has expired.")).toBeVisible();
});

test("a mailed code signs in and returns to the page that was wanted, and so does its link", async ({
  page,
  server,
}) => {
  const { email } = await signUp(server);
  async function askForMail() {
    await button(page, "Email me a sign-in link").click();
    await submit(page, { Email: email }, "Email Me a Link");
    return takeMail(email);
  }

  await page.goto("/dashboard/exercises");
  const { code } = await askForMail();
  await submit(page, { Code: "00000000" }, "Sign In");
  await expect(page.getByText("That code is wrong")).toBeVisible();
  await expectUsable(page);
  await submit(page, { Code: code }, "Sign In");
  await expect(page).toHaveURL("/dashboard/exercises");

  await signOut(page);
  await page.goto((await askForMail()).link);
  await expect(field(page, "Code")).toHaveValue(/\d{8}/);
  await button(page, "Sign In").click();
  await expect(page).toHaveURL(HOME);
});

test("no address can make a sign-in lead to another site", async ({ page, server }) => {
  const { email } = await signUp(server);
  const elsewhere = ["next", "from", "redirect", "callbackURL"].map((name) => `${name}=//other.example`).join("&");
  await page.goto(`${SIGN_IN}?${elsewhere}`);
  await page.evaluate(() => history.replaceState({ ...history.state, usr: { from: "//other.example" } }, ""));
  await page.reload();

  await submit(page, { Email: email, Password: PASSWORD }, "Sign In");

  await expect(page).toHaveURL(HOME);
});

test("an owner changes name, address and password, and is asked for the password on the way", async ({
  page,
  server,
  owner,
}) => {
  const email = newAddress();
  ageSessions(server, owner.email);
  await page.goto(HOME);
  await page.getByRole("link", { name: "Your Account" }).click();
  await button(page, "Change Name").click();
  await submit(page, { Name: "Lead Consultant" }, "Save");
  await expect(page.getByRole("main")).toContainText("Lead Consultant");

  await button(page, "Change Email").click();
  await submit(page, { "New email": email }, "Send Code");
  const asking = dialogOf(page, "Confirm That It Is You");
  await submit(asking, { Password: "not the password" }, "Confirm");
  await expect(asking).toContainText("That is not your password.");
  await submit(asking, { Password: PASSWORD }, "Confirm");
  await submit(dialogOf(page, "Change Email"), { Code: (await takeMail(email)).code }, "Change Email");
  await expect(page.getByRole("main")).toContainText(email);

  await button(page, "Change Password").click();
  await submit(page, { "Current password": PASSWORD, "New password": NEW_PASSWORD }, "Save");
  await expectToast(page, "Password saved");
  await takeMail(email, /was changed/);
  await signIn(server, email, NEW_PASSWORD);
});

test("sessions end one at a time, then the others, then all", async ({ page, server, owner }) => {
  const [second, third] = [await signIn(server, owner.email), await signIn(server, owner.email)];
  const statuses = () =>
    Promise.all([owner, second, third].map(async (each) => (await each.send("GET", "/me")).status));
  await page.goto(ACCOUNT);
  const rows = page.getByRole("list", { name: "Sessions" }).getByRole("listitem");
  await expect(rows).toHaveCount(4);
  await expect(rows.first()).toContainText("This browser");

  await rows.last().getByRole("button").click();
  await expect(rows).toHaveCount(3);
  expect(await statuses()).toEqual([401, 200, 200]);
  await button(page, "Sign Out the Others").click();
  await expect(rows).toHaveCount(1);
  expect(await statuses()).toEqual([401, 401, 401]);

  const last = await signIn(server, owner.email);
  await page.reload();
  await button(page, "Sign Out Everywhere").click();
  await expect(page).toHaveURL(SIGN_IN);
  expect((await last.send("GET", "/me")).status).toBe(401);
});

test("a second factor is set up, asked for after a password, a mailed link and a provider, and turned off", async ({
  page,
  server,
  owner,
}) => {
  const login = randomUUID();
  server.people[login] = {};
  await page.goto(ACCOUNT);
  await button(page, "Link Company Login").click();
  await submit(page, { Login: login }, "Continue");

  await button(page, "Set Up").click();
  await submit(page, { Password: PASSWORD }, "Continue");
  const app = new TOTP({ secret: await page.getByRole("dialog").locator("code").innerText() });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download Codes").click()]);
  const codes = readFileSync(await download.path(), "utf8").match(/^\w{5}-\w{5}$/gm);
  await expectUsable(page, "[role=dialog]");
  await submit(page, { "3. Type the code that the app shows": app.generate() }, "Turn On");
  await expect(page.getByText("10 codes left")).toBeVisible();

  async function passWithBackupCode() {
    await button(page, "Use a backup code").click();
    await submit(page, { "Backup code": codes.pop() }, "Verify");
    await expect(page).toHaveURL(HOME);
  }
  await signOut(page);
  await submit(page, { Email: owner.email, Password: PASSWORD }, "Sign In");
  await submit(page, { "Authenticator code": "000000" }, "Verify");
  await expect(page.getByText("That code is wrong.")).toBeVisible();
  await submit(page, { "Authenticator code": app.generate({ timestamp: Date.now() + 30_000 }) }, "Verify");
  await expect(page).toHaveURL(HOME);

  await signOut(page);
  await page.request.post("/api/auth/email-otp/send-verification-otp", { data: { email: owner.email } });
  await page.goto((await takeMail(owner.email, /^Sign in/)).link);
  await expect(field(page, "Code")).toHaveValue(/\d{8}/);
  await button(page, "Sign In").click();
  await passWithBackupCode();

  await signOut(page);
  await button(page, "Continue with Company Login").click();
  await passWithBackupCode();

  await page.goto(ACCOUNT);
  await expect(page.getByText("8 codes left")).toBeVisible();
  await button(page, "Make New Codes").click();
  await submit(page.getByRole("dialog"), { Password: PASSWORD }, "Make New Codes");
  await button(page, "Done").click();
  await expect(page.getByText("10 codes left")).toBeVisible();
  await button(page, "Turn Off").click();
  await submit(page.getByRole("dialog"), { Password: PASSWORD }, "Turn Off");
  await expect(button(page, "Set Up")).toBeVisible();
});

test("single sign-on makes an account, which sets a password and then unlinks", async ({ page, server }) => {
  const [login, email] = [randomUUID(), newAddress()];
  server.people[login] = { email, email_verified: true };
  await page.goto(ACCOUNT);
  await button(page, "Continue with Company Login").click();
  await submit(page, { Login: login }, "Continue");
  await expect(page).toHaveURL(ACCOUNT);
  await button(page, "Unlink Company Login").click();
  await expectToast(page, "This is your only way to sign in.");

  ageSessions(server, email);
  const setPassword = async () => {
    await button(page, "Set a Password").click();
    await submit(page, { "New password": NEW_PASSWORD }, "Save");
  };
  await setPassword();
  await page.getByRole("link", { name: "Sign In Again" }).click();
  await button(page, "Continue with Company Login").click();
  await setPassword();
  await expectToast(page, "Password saved");
  await button(page, "Unlink Company Login").click();
  await expect(button(page, "Link Company Login")).toBeVisible();

  // The provider still vouches for the address, and that alone opens nothing.
  await signOut(page);
  await button(page, "Continue with Company Login").click();
  await expect(page.getByText("No account here is linked to that sign-in.")).toBeVisible();
});

test("an invitation is accepted by single sign-on, in a new tab", async ({ page, server }) => {
  const [owner, login, email] = [await signUp(server), randomUUID(), newAddress()];
  server.people[login] = { email, email_verified: true };
  await owner.patch("/workspace", { name: "Harbour Advisory" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto((await invite(owner, { email })).url);
  await expect(button(page, "Continue with Company Login")).toBeVisible();
  await expectUsable(page);

  const opened = page.context().waitForEvent("page");
  await button(page, "Continue with Company Login").click();
  const beside = await opened;
  await submit(beside, { Login: login }, "Continue");
  await expect(beside).toHaveURL(HOME);
  await button(page, "Accept Invitation").click();

  await expect(page).not.toHaveURL(/invitation/);
  expect((await owner.get("/workspace/members")).items.at(-1)).toMatchObject({ email, role: "consultant" });
});

test("deleting an account says what goes with it", async ({ page, server, owner }) => {
  await page.goto(ACCOUNT);
  await button(page, "Delete Account").click();
  const dialog = page.getByRole("alertdialog");
  await expect(dialog).toContainText("with every client, document, exercise and report in it");
  await expect(button(dialog, "Delete Account")).toBeDisabled();
  await submit(dialog, { "Type your email to confirm": owner.email }, "Delete Account");

  await expect(page).toHaveURL(SIGN_IN);
  await takeMail(owner.email, /was deleted/);
  await expect(signIn(server, owner.email)).rejects.toThrow("Invalid email or password");
});
