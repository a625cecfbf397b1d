import { SITE_PATHS } from "../src/model/paths.ts";
import { button, expect, expectFit, expectUsable, tab, test } from "./fixtures.ts";

const link = (within, name) => within.getByRole("link", { name, exact: true });
const heading = (within, name) => within.getByRole("heading", { name, exact: true });
const videoState = (page) =>
  page.locator("video").evaluate((video) => ({
    src: video.getAttribute("src"),
    paused: video.paused,
    opacity: getComputedStyle(video).opacity,
  }));

const PAGES = [
  {
    path: "/",
    hasVideo: true,
    tabs: { what: "What", why: "Why", how: "How" },
    headings: ["Assess", "Simulate", "Improve", "Healthcare", "Government", "Discovery Document", "Get in Touch"],
    action: ["Get Your Cyber Risk Assessment", "/contact"],
  },
  {
    path: "/financial-impact",
    hasVideo: true,
    tabs: {
      "breach-cost": "Breach Cost Analysis",
      insurance: "Cyber Insurance Coverage",
      investments: "Security Investments",
    },
    headings: ["Cost Quantification", "Insurance Analysis", "Investment Planning"],
    action: ["Get Your Cost Estimate", "/contact"],
  },
  {
    path: "/tabletop-exercises",
    hasVideo: true,
    tabs: {
      "scenario-design": "Scenario Design",
      "executive-involvement": "Executive Involvement",
      "lessons-learned": "Lessons Learned",
    },
    headings: ["Executive Tabletop Exercises", "Technical Response Exercises"],
    action: ["Schedule a Consultation", "/contact"],
  },
  {
    path: "/risk-discovery",
    tabs: {
      "threat-modeling": "Threat Modeling",
      "vulnerability-assessment": "Vulnerability Assessment",
      "business-impact": "Business Impact",
    },
    headings: ["Executive Risk Assessment", "Comprehensive Security Assessment"],
    action: ["Request an Assessment", "/#contact"],
  },
  {
    path: "/scip-development",
    hasVideo: true,
    tabs: {
      "investment-prioritization": "Investment Prioritization",
      "risk-documentation": "Risk Documentation",
      "roadmap-development": "Roadmap Development",
    },
    headings: ["Security Program Development", "Technology Transformation"],
    action: ["Begin Your Strategy", "/#contact"],
  },
  {
    path: "/services/threatcaptain",
    headings: [
      "Prepare for the Real Thing",
      "What Makes ThreatCaptain Different?",
      "Quantifiable Impact",
      "Leadership Alignment",
      "Practical Readiness",
      "Built for Business Leaders",
    ],
    action: ["Schedule a Consultation", "/contact"],
  },
  { path: "/contact", headings: ["Contact Us", "Get in Touch"], action: ["Privacy notice", "/privacy"] },
  { path: "/privacy", headings: ["The contact form", "The checklist"], action: ["Write to us", "/contact"] },
];

for (const { path, hasVideo, tabs = {}, headings, action } of PAGES) {
  test(`${path} has its sections, tabs and next step, passes axe, and fits 320 px`, async ({ page }) => {
    await page.goto(path);
    for (const name of headings) await expect(heading(page, name)).toBeVisible();
    await expect(page.locator("video")).toHaveCount(hasVideo ? 1 : 0);
    await expect(page.getByRole("tab")).toHaveText(Object.values(tabs));
    await expect(page.getByRole("tab", { selected: true })).toHaveText(Object.values(tabs).slice(0, 1));
    await expectUsable(page);

    await page.setViewportSize({ width: 320, height: 640 });
    await expectUsable(page);
    for (const [value, label] of Object.entries(tabs).slice(1)) {
      await tab(page, label).click();
      await expect(page.getByRole("tabpanel")).toHaveAccessibleName(label);
      await expect(page).toHaveURL(`${path}?tab=${value}`);
      await expectUsable(page, "[role=tabpanel]");
    }
    for (const width of [768, 1024]) {
      await page.setViewportSize({ width, height: 900 });
      await expectFit(page);
    }

    await link(page, action[0]).first().click();
    await expect(page).toHaveURL(action[1]);
  });
}

test("public pages ask no third party for anything, load no workspace code, and set no cookie", async ({
  page,
  server,
}) => {
  expect(PAGES.map(({ path }) => path)).toEqual(SITE_PATHS);
  const responses = [];
  page.on("response", (response) => responses.push(response));
  const outside = [];
  page.on("request", (request) => request.url().startsWith(server.url) || outside.push(request.url()));

  let scripts = "";
  for (const path of SITE_PATHS) {
    await page.goto(path);
    for (const response of responses.splice(0).filter((each) => each.url().endsWith(".js")))
      scripts += await response.text();
  }

  expect(outside).toEqual([]);
  expect(scripts).toContain("Sending...");
  expect(scripts).not.toMatch(/X-Workspace|react/i);
  expect(await page.context().cookies()).toEqual([]);
});

test("tabs answer the keyboard, can be linked to, and stack under 768 px", async ({ page }) => {
  await page.goto("/financial-impact?tab=investments");
  await expect(page.getByRole("tabpanel")).toContainText("44%");

  await tab(page, "Security Investments").press("ArrowRight");
  await expect(tab(page, "Breach Cost Analysis")).toBeFocused();
  await expect(page.getByRole("tabpanel")).toContainText("$250-$500");

  for (const [width, columns] of [
    [767, 1],
    [768, 3],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    const lefts = await page.getByRole("tab").evaluateAll((tabs) => tabs.map((each) => each.offsetLeft));
    expect(new Set(lefts).size).toBe(columns);
  }
});

test("the header stays in view, and About and Contact reach their sections from any page", async ({ page }) => {
  const header = page.getByRole("banner");
  await page.goto("/risk-discovery");

  await link(header, "About").click();
  await expect(heading(page, "About Muster")).toBeInViewport();
  await link(header, "Contact").click();
  await expect(heading(page, "Get in Touch")).toBeInViewport();
  await expect(header).toBeInViewport();
  await expect(page.locator("html")).toHaveCSS("scroll-behavior", "smooth");
  await page.goto("/");
  await link(header, "About").click();
  await expect(heading(page, "About Muster")).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();

  await link(header, "TTX Portal").click();
  await expect(page).toHaveURL("/auth/login");
});

test("on a phone the menu closes after a choice, and on Escape", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/");
  const about = link(page.getByRole("banner"), "About");
  await expect(about).toBeHidden();

  await button(page, "Menu").click();
  await expectUsable(page, "header");
  await page.keyboard.press("Escape");
  await expect(about).toBeHidden();
  await button(page, "Menu").click();
  await about.click();

  await expect(about).toBeHidden();
  await expect(heading(page, "About Muster")).toBeInViewport();
});

test("the footer leads on, every page starts at its top, and only the home page leaves its marker", async ({
  page,
}) => {
  const state = () => page.evaluate(() => [sessionStorage.getItem("currentPage"), history.scrollRestoration, scrollY]);
  const hrefsIn = (name) =>
    page
      .locator(`footer h2:text-is("${name}") + ul`)
      .getByRole("link")
      .evaluateAll((links) => links.map((each) => each.getAttribute("href")));
  await page.goto("/");
  expect(await state()).toEqual(["home", "manual", 0]);
  await expect(page.getByRole("contentinfo")).toContainText(`© ${new Date().getFullYear()} Muster`);
  await expect(page.locator("footer a[href^='mailto:']")).toBeVisible();
  expect(await hrefsIn("Services")).toEqual([
    "/financial-impact",
    "/tabletop-exercises",
    "/risk-discovery",
    "/scip-development",
  ]);
  expect(await hrefsIn("Company")).toEqual(expect.arrayContaining(["/#about", "/contact"]));

  await link(page.getByRole("contentinfo"), "Improvement Plan").click();
  await page.waitForURL("/scip-development");
  expect(await state()).toEqual([null, "manual", 0]);
  await page.goBack();
  expect(await state()).toEqual(["home", "manual", 0]);
});

test("the video loops in silence, can be paused, and is let go on leaving", async ({ page }) => {
  await page.goto("/tabletop-exercises");
  await expect.poll(() => videoState(page)).toMatchObject({ paused: false, opacity: "1" });
  expect(await page.locator("video").evaluate(({ muted, loop, textContent }) => [muted, loop, textContent])).toEqual([
    true,
    true,
    "Your browser does not support the video tag.",
  ]);

  await button(page, "Pause the background video").click();
  expect(await videoState(page)).toMatchObject({ paused: true });
  await button(page, "Pause the background video").click();
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(await videoState(page)).toMatchObject({ paused: true, src: null });
});

test("the poster stays when the video fails, or the visitor prefers less motion", async ({ page }) => {
  const poster = page.locator("img[src*=poster]");
  await page.route("**/*.webm", (route) => route.fulfill({ status: 404 }));
  const logged = page.waitForEvent("console", (message) => message.text().includes("video could not play"));
  await page.goto("/");
  await logged;
  expect(await videoState(page)).toMatchObject({ opacity: "0" });
  await expect(poster).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/financial-impact");
  expect(await videoState(page)).toEqual({ src: null, paused: true, opacity: "0" });
  await expect(poster).toBeVisible();
  await expect(button(page, "Pause the background video")).toBeHidden();
});

test("an old address redirects, and an unknown one says so", async ({ page }) => {
  await page.goto("/threatcaptain");
  await expect(page).toHaveURL("/services/threatcaptain");

  const logged = page.waitForEvent("console", (message) => message.text() === "Page not found: /no/such/page");
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await page.goto("/no/such/page")).status()).toBe(404);
  await logged;
  await expect(heading(page, "Oops! Page not found")).toBeVisible();
  await expectUsable(page);
  await link(page, "Return to Home").click();
  await expect(page).toHaveURL("/");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts every tab's text and the checklist are still there", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("tabpanel")).toHaveCount(3);
    await expect(link(page, "Download the checklist (PDF)")).toBeVisible();
  });
});
