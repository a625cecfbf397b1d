import { report, withSignedInPage } from "./measure.js";

/** What browsers count as a long task: past it, a key or a scroll is felt to lag. */
const LONGEST_TASK_MS = 50;
const AMOUNTS = ["6500000", "48000000", "250000", "120000000", "9000000"];

/** Types revenue at ten keys a second: where each key starts an estimate, and in a plain field. */
export const measureScreen = () =>
  withSignedInPage(async (page) => {
    const data = {
      name: "Bench",
      industry: "Healthcare",
      contact_name: "Bench",
      contact_email: "bench@example.com",
      contact_phone: "555 0100",
    };
    const { id } = await (await page.request.post("/api/v1/clients", { data })).json();

    await page.goto(`/ttx/clients/${id}?tab=profile`);
    const plain = await typeInto(page, "Yearly Revenue");
    await page.goto(`/ttx/clients/${id}?tab=impact`);
    const live = await typeInto(page, "Yearly revenue ($)");

    /** @param {typeof live} each */
    const inWords = ({ tasks, gaps }) =>
      `${tasks.length} long tasks, ${gaps.filter((gap) => gap > 25).length} of ${gaps.length} frames late, longest frame ${Math.max(...gaps).toFixed(0)} ms`;
    report("The screen, while typing", `recomputing: ${inWords(live)}; a plain field: ${inWords(plain)}`, [
      `no task over ${LONGEST_TASK_MS} ms`,
      live.tasks.length === 0,
    ]);
  });

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} label
 * @returns {Promise<{ tasks: number[], gaps: number[] }>}
 */
async function typeInto(page, label) {
  await page.getByLabel(label, { exact: true }).focus();
  await page.waitForTimeout(1_000);
  const seen = await page.evaluateHandle(() => {
    /** @type {{ tasks: number[], gaps: number[] }} */
    const seen = { tasks: [], gaps: [] };
    new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    /** @param {number} last */
    const watch = (last) =>
      requestAnimationFrame((now) => {
        seen.gaps.push(now - last);
        watch(now);
      });
    requestAnimationFrame(watch);
    return seen;
  });
  for (const amount of AMOUNTS) {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(amount, { delay: 100 });
    await page.waitForTimeout(700);
  }
  return seen.jsonValue();
}
