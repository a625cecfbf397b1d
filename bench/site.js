import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { SITE_PATHS } from "../dist/bench-parts.js";
import { findBrowser } from "../scripts/find-browser.js";
import { median, report, withMuster } from "./measure.js";

const LOWEST = { performance: 95, accessibility: 100, seo: 100 };
const MOST_SCRIPT_KB = 120;
const RUNS = 3;

/** The best that this machine's Lighthouse can give. */
const BARE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="description" content="A bare page"><title>Bare</title><h1>A page with nothing to load</h1>`;

/** Lighthouse's mobile audit of every public page, beside that of a bare page. */
export async function run() {
  const bare = createServer(({ url }, response) =>
    response.writeHead(url === "/" ? 200 : 404, { "Content-Type": "text/html" }).end(BARE_PAGE),
  );
  const [bareUrl, debugPort] = [`http://127.0.0.1:${await listen(bare)}/`, await freePort()];
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [`--remote-debugging-port=${debugPort}`],
  });
  try {
    report("Baseline: a bare page", describe(await audit(bareUrl, debugPort)));
    await withMuster(async (url) => {
      for (const path of SITE_PATHS) {
        const result = await audit(url + path, debugPort);
        const isMet = Object.entries(LOWEST).every(([category, lowest]) => result[category] >= lowest);
        report(path, describe(result), [`at least ${Object.values(LOWEST).join(", ")}`, isMet]);
        if (path !== "/") continue;
        report("Compressed JavaScript on the home page", `${result.scriptKb.toFixed(1)} kB`, [
          `at most ${MOST_SCRIPT_KB} kB`,
          result.scriptKb <= MOST_SCRIPT_KB,
        ]);
      }
    });
  } finally {
    await browser.close();
    bare.close();
  }
}

/** @param {import("node:http").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/**
 * The median of each figure over several runs.
 * @param {string} url
 * @param {number} port
 */
async function audit(url, port) {
  const runs = [];
  for (let round = 0; runs.length < RUNS; round++) {
    if (round === 2 * RUNS) throw new Error(`Lighthouse could not time ${url}.`);
    const { categories, audits } = (await lighthouse(url, { port, onlyCategories: Object.keys(LOWEST) })).lhr;
    const { numericValue: paint, errorMessage } = audits["largest-contentful-paint"];
    if (paint === undefined) {
      console.error(`One run of ${url} timed no paint, and is repeated: ${errorMessage}`);
      continue;
    }
    const scripts = audits["network-requests"].details.items.filter(({ resourceType }) => resourceType === "Script");
    runs.push({
      ...Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, Math.round(score * 100)])),
      paintSeconds: paint / 1000,
      scriptKb: scripts.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
    });
  }
  return Object.fromEntries(Object.keys(runs[0]).map((figure) => [figure, median(runs.map((each) => each[figure]))]));
}

const describe = ({ performance, accessibility, seo, paintSeconds }) =>
  `performance ${performance}, accessibility ${accessibility}, SEO ${seo}; largest paint at ${paintSeconds.toFixed(1)} s`;
