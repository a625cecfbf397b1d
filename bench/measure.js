import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBrowser } from "../scripts/find-browser.js";

export const MUSTER = fileURLToPath(new URL("../bin/muster.js", import.meta.url));

const SCRATCH = mkdtempSync(join(tmpdir(), "muster-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A folder that goes when the benchmark ends. */
export const scratchFolder = () => mkdtempSync(join(SCRATCH, "part-"));

/** @typedef {(url: string, pid: number) => Promise<unknown>} UseOfServer */

/** Lends the address of a new, empty server. @param {UseOfServer} use */
export const withMuster = (use) => withServer([MUSTER, "serve"], use);

/**
 * Lends a Node program that begins by printing its address.
 * @param {string[]} args
 * @param {UseOfServer} use
 * @param {Record<string, string>} settings
 */
export async function withServer(args, use, settings = {}) {
  const server = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, PORT: "0", DATA_DIR: scratchFolder(), LOG_LEVEL: "silent", ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    await use(/http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "", server.pid ?? 0);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

/** Lends a browser's page, signed in to a new server. @param {(page: import("@playwright/test").Page) => Promise<unknown>} use */
export const withSignedInPage = (use) =>
  withMuster(async (baseURL) => {
    const { chromium } = await import("@playwright/test");
    const browser = await chromium.launch({ executablePath: findBrowser() });
    try {
      const page = await browser.newPage({ baseURL, bypassCSP: true, viewport: { width: 1440, height: 900 } });
      const data = { email: "bench@example.com", password: "a bench password" };
      for (const path of ["sign-up", "sign-in"]) await page.request.post(`/api/auth/${path}/email`, { data });
      await use(page);
    } finally {
      await browser.close();
    }
  });

/** @param {() => unknown} work */
export async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

/**
 * The median time of each of two jobs. They take turns, so that a busy moment slows both.
 * @param {() => unknown} first
 * @param {() => unknown} second
 * @returns {Promise<[number, number]>}
 */
export async function race(first, second) {
  const [ofFirst, ofSecond] = [[await seconds(first)], [await seconds(second)]];
  for (let round = 1; round < 3; round++) {
    ofFirst.push(await seconds(first));
    ofSecond.push(await seconds(second));
  }
  return [median(ofFirst), median(ofSecond)];
}

/** In MB, of a process and of its children. @param {number} pid */
export function memoryOf(pid) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const family = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter((ids) => ids.slice(0, 2).includes(pid));
  return family.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes, 0) / 1024;
}

/**
 * The most memory, in MB, that a Node program and its child processes held together.
 * @param {string[]} args
 */
export async function peakMemory(args) {
  const child = spawn(process.execPath, args, { stdio: "ignore" });
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, memoryOf(child.pid ?? 0));
  }, 50);
  const [status] = await once(child, "exit");
  clearInterval(sampler);
  if (status !== 0) throw new Error(`${args.join(" ")} failed.`);
  return peak;
}

/**
 * @param {string} what
 * @param {string} result
 * @param {[target: string, isMet: boolean]} [verdict]
 */
export function report(what, result, verdict) {
  console.log(`${what}\n  ${result}${verdict ? `  [${verdict[0]}: ${verdict[1] ? "met" : "MISSED"}]` : ""}`);
  if (verdict?.[1] === false) process.exitCode = 1;
}
