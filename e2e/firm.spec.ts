import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { caller, REQUEST } from "../src/server/testing/account.ts";
import { mailServer } from "../src/server/testing/mail-server.ts";
import { plainPicture, WORDMARK } from "../src/server/testing/pictures.ts";
import {
  test as base,
  button,
  expect,
  expectToast,
  expectUsable,
  field,
  fill,
  signedIn,
  withServer,
} from "./fixtures.ts";

// Each test has a server of its own, since only its first account is the firm's.
const test = base.extend({
  hasMail: [true, { option: true }],
  async mail({ hasMail }, use) {
    const mail = hasMail ? await mailServer() : undefined;
    await use(mail);
    await mail?.stop();
  },
  site: ({ mail }, use) => withServer({ SMTP_URL: mail?.url ?? "" }, use),
  baseURL: ({ site }, use) => use(site.url),
  /** The address of a video on a server that is not Muster. */
  async videoUrl({ site: _ }, use) {
    const loop = readFileSync("src/web/site/pictures/hero-loop.webm");
    const host = createServer((_, response) => response.writeHead(200, { "Content-Type": "video/webm" }).end(loop));
    await once(host.listen(0, "127.0.0.1"), "listening");
    await use(`http://127.0.0.1:${host.address().port}/loop.webm`);
    host.close().closeAllConnections();
  },
  firm: async ({ site, page }, use) => use(await signedIn(site, page)),
});

const TYPED = {
  Name: REQUEST.name,
  Email: REQUEST.email,
  Company: REQUEST.company,
  Message: `<img src=x> ${REQUEST.message}`,
};
const notice = (page) => page.locator("#toasts");

/** Holds the form's request back until the function that it returns is called. */
async function holdRequest(page, url) {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

test("a visitor's message is checked, sent, and read in the Inbox", async ({ page, firm, mail }) => {
  await page.goto("/contact");
  await fill(page, { Name: "A", Email: "nobody", Message: "Help" });
  await button(page, "Send Message").click();
  await expect(field(page, "Name")).toHaveAccessibleDescription("Name must be at least 2 characters");
  await expect(field(page, "Email")).toHaveAccessibleDescription("Please enter a valid email address");
  await expect(field(page, "Message")).toHaveAccessibleDescription("Message must be at least 10 characters");
  await expect(field(page, "Name")).toBeFocused();
  await expectUsable(page);
  await fill(page, TYPED);
  await expect(page.getByText("must be at least")).toHaveCount(0);

  const release = await holdRequest(page, "**/api/v1/contact");
  await button(page, "Send Message").click();
  await expect(button(page, "Sending...")).toBeDisabled();
  release();
  await expect(notice(page)).toHaveText("Your message has been sent! We'll be in touch soon.");
  await expect(field(page, "Message")).toHaveValue("");
  await expect.poll(() => mail.received).toMatchObject([{ recipients: [firm.email] }]);

  await page.goto("/dashboard");
  await page.getByRole("link", { name: "Inbox 1 unread" }).click();
  await page.getByRole("button", { name: `Unread: ${REQUEST.name}` }).click();
  await expect(page.getByRole("listitem").getByText(TYPED.Message, { exact: true })).toBeVisible();
  await expect(page.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
  await button(page, "Mark Handled").click();
  await button(page, "Reopen").click();
  await expect(button(page, "Mark Handled")).toBeVisible();

  await page.getByRole("link", { name: "Back to Website" }).click();
  await expect(page.getByText("One cyber incident could cost you your business")).toBeVisible();
});

test("a failed send keeps what was typed", async ({ page, site }) => {
  await page.goto("/#contact");
  await fill(page, TYPED);
  await site.stop();
  await button(page, "Send Message").click();
  await expect(notice(page)).toHaveText("Something went wrong. Please try again or email us directly.");
  for (const [label, value] of Object.entries(TYPED)) await expect(field(page, label)).toHaveValue(value);

  await site.start();
  await button(page, "Send Message").click();
  await expect(notice(page)).toContainText("Your message has been sent!");
});

test("the checklist is mailed and offered, and still offered past the limit", async ({ page, firm, mail }) => {
  await page.goto("/");
  const [address, download] = [
    field(page, "Your work email"),
    page.getByRole("link", { name: "Download the checklist" }),
  ];
  await button(page, "Get the Checklist").click();
  await expect(address).toBeFocused();
  await expect(download).toBeHidden();

  await address.fill(REQUEST.email);
  const release = await holdRequest(page, "**/api/v1/checklist");
  await button(page, "Get the Checklist").click();
  await expect(button(page, "Sending...")).toBeDisabled();
  release();
  await expect(notice(page).getByRole("paragraph")).toHaveText(["Success!", "Your guide is on its way to your inbox."]);
  await expect(address).toHaveValue("");
  const [file] = await Promise.all([page.waitForEvent("download"), download.click()]);
  expect(readFileSync(await file.path(), "latin1")).toMatch(/^%PDF/);
  await expect.poll(() => mail.received).toMatchObject([{ recipients: [REQUEST.email] }]);
  expect((await firm.get("/inbox")).items).toMatchObject([{ kind: "checklist", email: REQUEST.email }]);

  await firm.create("/checklist", REQUEST);
  await page.reload();
  await address.fill(REQUEST.email);
  await address.press("Enter");
  await expect(notice(page)).toContainText("2 per day");
  await expect(download).toBeVisible();
});

test("a mail outage is visible in the Inbox until it ends", async ({ page, site, mail, firm: _ }) => {
  await mail.stop();
  await caller(site).create("/contact", { ...REQUEST, name: "W".repeat(300), message: "W".repeat(2_000) });
  await page.goto("/dashboard/inbox");
  await page.getByRole("button", { name: "Not mailed" }).click();
  await expect(page.getByRole("alert")).toContainText("Mail is not going out");
  await expectUsable(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectUsable(page);

  await mail.start();
  await expect(page.getByText("Sent.", { exact: true })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasMail: false });

  test("with no mail server nobody is told that mail went, and the owner gets the file", async ({ page, firm: _ }) => {
    await page.goto("/");
    await field(page, "Your work email").fill(REQUEST.email);
    await button(page, "Get the Checklist").click();
    await expect(notice(page).getByRole("paragraph")).toHaveText(["Success!", "Your guide is ready to download."]);

    await page.goto("/dashboard/inbox");
    await expect(page.getByText("With SMTP_URL set")).toBeVisible();
    await page.getByRole("button", { name: "Asked for the checklist" }).click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download to Send by Hand").click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain(`To: ${REQUEST.email}`);
  });

  test("what the owner saves in Settings shows on the site", async ({ page, videoUrl, firm: _ }) => {
    const form = (name) => page.getByRole("form", { name });
    async function save(name) {
      await Promise.all([
        page.waitForResponse((response) => response.request().method() === "PATCH"),
        button(form(name), "Save").click(),
      ]);
    }
    const founder = page.getByRole("group", { name: "Second co-founder" });
    await page.goto("/dashboard/settings");

    await fill(page, { "Firm Name": `Harbor Risk ${"W".repeat(60)}` });
    await save("Name and logo");
    await fill(page, { "Contact Email": "hello@", Tagline: "Calm in a crisis.", "Video Address": videoUrl });
    await button(form("Public site"), "Save").click();
    await expect(field(page, "Contact Email")).toHaveAccessibleDescription("Please enter a valid email address.");
    await fill(page, { "Contact Email": "hello@harbor.example" });
    await save("Public site");
    await fill(founder, { Name: "Second Founder", Biography: "Runs the exercises." });
    await page.reload();
    await field(founder, "Photo").setInputFiles({
      name: "me.jpg",
      mimeType: "image/jpeg",
      buffer: await plainPicture(900, 900).jpeg().toBuffer(),
    });
    await expectToast(page, "Photo saved");
    await save("About");
    await fill(page.getByRole("group", { name: "Experience" }), { Figure: "31 years" });
    await save("Claims");
    await fill(page, { Tagline: "Never saved" });
    await button(page, "Discard").click();
    await expect(field(page, "Tagline")).toHaveValue("Calm in a crisis.");
    await page.reload();
    await expect(field(founder, "Name")).toHaveValue("Second Founder");
    await page.setViewportSize({ width: 320, height: 640 });
    await expectUsable(page);

    await page.goto("/");
    await expect(page).toHaveTitle(/^Harbor Risk/);
    for (const text of ["Second Founder", "Runs the exercises.", "31 years"])
      await expect(page.locator("#about")).toContainText(text);
    await expect(page.getByRole("img", { name: "Second Founder" })).toBeVisible();
    await expect(page.getByRole("contentinfo")).toContainText("Calm in a crisis.hello@harbor.example");
    await expect
      .poll(() => page.locator("video").evaluate(({ src, currentTime }) => currentTime > 0 && src))
      .toBe(videoUrl);
    await expectUsable(page);

    await page.goto("/dashboard/settings");
    await field(page, "Logo").setInputFiles({
      name: "logo.svg",
      mimeType: "image/svg+xml",
      buffer: Buffer.from(WORDMARK),
    });
    await expectToast(page, "Logo saved");
    await page.goto("/contact");
    await expect(page.getByRole("banner").getByRole("img", { name: "Harbor Risk" })).toHaveJSProperty(
      "naturalWidth",
      720,
    );
  });
});
