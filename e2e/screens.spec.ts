import { matchPath } from "react-router";
import { LIVE_PATHS, WORKSPACE_PATHS } from "../src/model/paths.ts";
import { everyScreen } from "./every-screen.ts";
import { button, expect, expectUsable, field, test, testAlone } from "./fixtures.ts";

const [WIDE, NARROW] = [1440, 390].map((width) => ({ width, height: 900 }));
const FAULT = { status: 500, json: { error: { code: "internal", message: "The disk is on strike." } } };
/** Without these a tab would never get as far as its own requests. */
const TABS_RECORD = /\/v1\/(clients|projects|exercises)\/[\w-]{36}$/;
/** What would pass a failed request off as an empty list. "No client yet" is a choice in the editor. */
const NOTHING_THERE = /^(?!No client yet$)(No .* yet|Nothing .*|No .* match|0 \w+|.*none overdue)$/m;

const WITHOUT_ACCOUNT = [
  "/auth/login",
  "/auth/forgot-password",
  "/auth/reset-password#token=x",
  "/auth/confirm#token=x",
  "/auth/invitation",
  "/questionnaire",
  "/shared",
  "/join",
  "/join/NOSUCHRUN",
  "/room",
];
/** Each leads to, or shows, a screen that is checked under another address. */
const SYNONYMS = ["/admin", "/ttx", "/dashboard/clients"];

function pagesMissingFrom(addresses) {
  const visited = addresses.map((address) => address.split(/[?#]/)[0]);
  return [...WORKSPACE_PATHS, ...LIVE_PATHS].filter((path) => !visited.some((each) => matchPath(path, each)));
}

async function settled(page) {
  await expect(page.getByRole("heading").first()).toBeVisible();
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
}

/** The controls that look no different when they have the keyboard's focus. */
const hidingFocus = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector("[role*=dialog]") ?? document;
    const stops =
      ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'], [role^=tab])";
    const isRinged = (element) => getComputedStyle(element).outlineStyle !== "none";
    return [...scope.querySelectorAll(stops)].flatMap((control) => {
      control.focus({ preventScroll: true, focusVisible: true });
      return control !== document.activeElement || [control, control.parentElement].some(isRinged)
        ? []
        : control.outerHTML;
    });
  });

async function expectUsableAtBothWidths(page) {
  for (const size of [WIDE, NARROW]) {
    await page.setViewportSize(size);
    await expectUsable(page);
  }
  await page.keyboard.press("Shift");
  expect.soft(await hidingFocus(page), page.url()).toEqual([]);
}

async function expectDialogByKeyboard(page, name) {
  const [opener, dialog] = [button(page, name).first(), page.locator("[role*=dialog]")];
  await opener.press("Enter");
  await expect(dialog.locator(":focus").or(page.locator("[role*=dialog]:focus"))).toBeVisible();
  await settled(page);
  await expectUsable(page, "[role*=dialog]");
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
}

testAlone(
  "every screen owns up to failed requests, recovers, passes axe, shows the focus and fits a phone",
  async ({ page, owner }) => {
    test.setTimeout(600_000);
    const screens = await everyScreen(owner);
    expect(pagesMissingFrom([...screens.map(([path]) => path), ...WITHOUT_ACCOUNT, ...SYNONYMS])).toEqual([]);
    let [fails, faults] = [() => false, 0];
    await page.route(/\/api\/v1\/(?!me$|workspace\/access$)/, (route) =>
      fails(route.request().url()) && ++faults ? route.fulfill(FAULT) : route.continue(),
    );

    for (const [path, ...dialogs] of screens) {
      [fails, faults] = [(url) => !(path.includes("?tab=") && TABS_RECORD.test(url)), 0];
      await page.goto(path);
      await settled(page);
      if (faults > 0) {
        const retry = page.locator("button:visible", { hasText: "Try Again" }).first();
        await expect(retry, path).toBeVisible();
        expect.soft(await page.locator("main").innerText(), path).not.toMatch(NOTHING_THERE);
        fails = () => false;
        await retry.dispatchEvent("click");
        await expect(retry, path).toBeHidden();
        // A toast covers what is under it, and fades as it goes.
        await page
          .locator("[data-sonner-toaster]")
          .evaluateAll((all) => all.map(({ style }) => style.setProperty("display", "none")));
        await settled(page);
      }
      fails = () => false;
      await expectUsableAtBothWidths(page);
      for (const name of dialogs) await expectDialogByKeyboard(page, name);
    }
  },
);

test("the screens that need no account pass axe, show the focus and fit a phone", async ({ page }) => {
  for (const path of WITHOUT_ACCOUNT) {
    await page.goto(path);
    await settled(page);
    await expectUsableAtBothWidths(page);
  }
});

test("a page whose code cannot be fetched says so, and a reload brings it", async ({ page, owner: _ }) => {
  await page.goto("/dashboard");
  await settled(page);
  // The router reports what it caught, and any other error on the console fails a test.
  await page.evaluate(() => Object.assign(console, { error() {} }));
  await page.route("**/controls-page-*.js", (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Controls" }).click();
  await expect(page.getByRole("heading", { name: "This page could not be shown" })).toBeVisible();
  await expectUsableAtBothWidths(page);

  await button(page, "Reload").press("Enter");

  await expect(page.getByRole("heading", { level: 1, name: "Controls" })).toBeVisible();
});

test("the keyboard's focus is never dropped: by a new page, a busy button, a menu's dialog or a deleted row", async ({
  page,
  owner,
}) => {
  for (const title of ["First", "Second", "Third"]) await owner.create("/exercises", { title });
  await page.goto("/dashboard");
  await settled(page);

  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await page.getByRole("link", { name: "Exercises", exact: true }).press("Enter");
  await expect(page.getByRole("heading", { level: 1, name: "Exercises" })).toBeFocused();

  await button(page, "Delete Second").press("Enter");
  await button(page, "Delete").press("Enter");
  await expect(button(page, "Delete Second")).toHaveCount(0);
  await expect(page.getByRole("row", { name: /^First/ })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1, name: "First" })).toBeFocused();

  await button(page, "Reuse").press("Enter");
  await page.getByRole("menuitem", { name: "Save as Template" }).press("Enter");
  await button(page, "Cancel").press("Enter");
  await expect(button(page, "Reuse")).toBeFocused();

  await field(page, "Title").fill("Renamed");
  await page.route("**/api/v1/exercises/*", (route) => route.fulfill(FAULT));
  await button(page, "Save").press("Enter");
  await expect(page.getByText("Error updating exercise")).toBeVisible();
  await expect(button(page, "Save")).toBeFocused();
});

test("a request that never ends says so, and can be tried again", async ({ page, owner: _ }) => {
  await page.clock.install();
  await page.route("**/api/v1/clients?*", () => {}, { times: 1 });
  await page.goto("/ttx/clients");
  await expect(page.getByRole("heading", { name: "Clients" })).toBeVisible();

  await page.clock.fastForward(8_000);
  await expect(page.getByText("This is taking longer than usual.")).toBeVisible();
  await button(page, "Reload").click();

  await expect(page.getByText("No clients yet")).toBeVisible();
});

test("on a phone the sidebar is a drawer that closes after a choice", async ({ page, owner: _ }) => {
  await page.setViewportSize(NARROW);
  await page.goto("/dashboard");
  const link = page.getByRole("link", { name: "TTX Clients" });

  await button(page, "Open menu").click();
  await expectUsable(page, "[role=dialog]");
  await link.click();

  await expect(page).toHaveURL("/ttx/clients");
  await expect(link).toBeHidden();
});
