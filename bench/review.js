import { scannerCsv } from "./inputs.js";
import { median, report, seconds, withSignedInPage } from "./measure.js";

const SLOWEST_MS = 500;

/** How long the findings list takes to answer a click in a real browser, at 5,000 findings and at 100. */
export const run = () =>
  withSignedInPage(async (page) => {
    const [few, many] = [await timesAt(page, 100), await timesAt(page, 5_000)];
    for (const [action, time] of Object.entries(many)) {
      const result = `5,000 findings ${time.toFixed(0)} ms, 100 findings ${few[action]?.toFixed(0)} ms`;
      report(action, result, [`within ${SLOWEST_MS} ms`, time <= SLOWEST_MS]);
    }
  });

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} count
 */
async function timesAt(page, count) {
  const created = await page.request.post("/api/v1/projects", { data: { name: "Bench", client_name: "Bench" } });
  const { id } = await created.json();
  const file = { name: "scan.csv", mimeType: "text/csv", buffer: Buffer.from(scannerCsv(count)) };
  await page.request.post(`/api/v1/projects/${id}/documents`, { multipart: { file } });
  await page.goto(`/ttx/project/${id}`);
  await page.getByRole("button", { name: "Analyze All" }).click();
  const all = page.locator("input[aria-label^='Select all']");
  await all.waitFor();

  /** @type {Record<string, number[]>} */
  const times = {};
  /** @type {(action: string, act: () => Promise<unknown>, shown: string) => Promise<void>} */
  const time = async (action, act, shown) => {
    await page.waitForTimeout(300);
    const taken = await seconds(async () => {
      await act();
      await page.waitForFunction((text) => document.body.textContent?.includes(text), shown);
    });
    times[action] = [...(times[action] ?? []), taken * 1000];
  };
  /** @param {string} text */
  const click = (text) => () => page.locator(`button:text-is("${text}")`).dispatchEvent("click");
  const level = page.locator("select[aria-label='Filter by risk level']");
  for (let round = 0; round < 5; round++) {
    await time("Turning a page", click("Next"), "51–100 of");
    await time(
      "Filtering by level",
      () => level.selectOption("low"),
      `${(count / 4).toLocaleString("en-US")} findings`,
    );
    await time("Clearing the filter", () => level.selectOption(""), `1–50 of ${count.toLocaleString("en-US")}`);
    await time("Opening a finding beside its row", click("Missing security update on system 1"), "SolutionCorrect it");
    await page.keyboard.press("Escape");
    await time("Selecting all", () => all.dispatchEvent("click"), `${count.toLocaleString("en-US")} selected`);
    await page.locator("button:text-is('Clear')").click();
    await page.locator("button:text-is('Clear')").waitFor({ state: "detached" });
  }
  return Object.fromEntries(Object.entries(times).map(([action, each]) => [action, median(each)]));
}
