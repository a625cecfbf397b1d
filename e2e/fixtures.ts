import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { PASSWORD, signUp } from "../src/server/testing/account.ts";
import { serverProcess } from "../src/server/testing/server-process.ts";

/** What the browser and the spec log on purpose. Any other console error fails the test. */
const EXPECTED_ERRORS =
  /^(Failed to load resource|Page not found: |Error fetching clients: |The background video could not play: )/;

export async function withServer(settings, use) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "muster-e2e-"));
  const server = await serverProcess({ ...settings, DATA_DIR });
  try {
    await use(server);
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
}

export const signInAs = (server, page, { email }) =>
  page.request.post(`${server.url}/api/auth/sign-in/email`, { data: { email, password: PASSWORD } });

/** A new account that the page is signed in to, and that the test can also call the API as. */
export async function signedIn(server, page) {
  const owner = await signUp(server);
  await signInAs(server, page, owner);
  return owner;
}

export const test = base.extend({
  settings: [{}, { scope: "worker" }],
  server: [({ settings }, use) => withServer(settings, use), { scope: "worker" }],
  baseURL: ({ server }, use) => use(server.url),
  /** What a content security policy blocked in any page of the test, phones and other tabs too. It must stay empty. */
  violations: [
    async ({ browser }, use) => {
      const [violations, { newContext }] = [[], browser];
      browser.newContext = async (options) => {
        const context = await newContext.call(browser, options);
        return context.on("console", (message) => {
          if (/Content.Security.Policy/i.test(message.text())) violations.push(message.text());
        });
      };
      await use(violations);
      browser.newContext = newContext;
      expect(violations).toEqual([]);
    },
    { auto: true },
  ],
  async page({ page }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !EXPECTED_ERRORS.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
  owner: async ({ server, page }, use) => use(await signedIn(server, page)),
});

/** For a test that needs a server to itself. Only a server's first account is the firm's, with the site and its Inbox. */
export const testAlone = test.extend({
  site: ({ settings }, use) => withServer(settings, use),
  baseURL: ({ site }, use) => use(site.url),
  owner: async ({ site, page }, use) => use(await signedIn(site, page)),
});

export { expect };

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const tab = (page, name) => page.getByRole("tab", { name });
export const expectToast = (page, text) =>
  expect(page.locator("[data-sonner-toast]").filter({ hasText: text }).first()).toBeAttached();

export async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

/** The file that a click on `control` saves. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function expectFit(page) {
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth), page.url()).toBe(0);
}

/** The page does not scroll sideways, and axe finds nothing in it, or in the `part` of it that has changed. */
export async function expectUsable(page, part = "html") {
  // Most of axe's time goes on describing what passed, and on a second page that only frames need.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await axe.include(part).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      page.url(),
    )
    .toEqual([]);
  await expectFit(page);
}
