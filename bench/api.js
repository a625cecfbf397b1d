import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { seed } from "./api-seed.js";
import { signedIn } from "./caller.js";
import { scannerCsv } from "./inputs.js";
import { after, load } from "./load.js";
import { MUSTER, median, memoryOf, report, scratchFolder, withMuster, withServer } from "./measure.js";

const BASELINE = fileURLToPath(new URL("api-baseline.js", import.meta.url));
const USUAL_CLIENTS = 200;

/** As the screens ask for them. */
const LISTS = {
  Clients: ["/clients?limit=50"],
  Projects: ["/projects?limit=50"],
  Findings: ["/findings?limit=50"],
  "A client's findings": ["/findings?limit=50&sort=risk_level&client_id=CLIENT"],
  Exercises: ["/exercises?limit=50"],
  Actions: ["/actions?limit=50&is_open=true"],
};
const SEARCHES = {
  "Search, a rare word": ["/search?q=site77x"],
  "Search, common words": ["/search?q=default+password"],
};
const SCREENS = { ...LISTS, Dashboard: ["/dashboard"], ...SEARCHES };

/** @typedef {Record<string, string>} Settings */
/** @typedef {{ urlsOf(paths: string[]): string[], headers: Record<string, string> }} Target */

/** `only` is "sqlite", "postgres", "start" or "uploads". PostgreSQL is the one in TEST_DATABASE_URL. @param {string} [only] */
export async function run(only) {
  if (!only || only === "start") await startAndMemory();
  if (!only || only === "uploads") await uploads();
  for (const database of ["sqlite", "postgres"].filter((each) => !only || each === only)) {
    if (database === "postgres" && !process.env.TEST_DATABASE_URL)
      console.log("\nSet TEST_DATABASE_URL for PostgreSQL.");
    else await measure(database);
  }
}

/** @param {string} database */
async function measure(database) {
  /** @type {Record<string, number>} */
  let usual = {};
  console.log(`\n${database}: 200 clients, 20,000 findings, 1,000 exercises`);
  await withSeeded(database, USUAL_CLIENTS, async (target, settings) => {
    await throughput(target, settings);
    usual = await slowTimes(target);
  });
  console.log(`\n${database}: ten times that`);
  await withSeeded(database, 10 * USUAL_CLIENTS, async (target, settings) => {
    await throughput(target, settings, false);
    for (const [name, ms] of Object.entries(await slowTimes(target))) {
      const [most, before = 0] = [name in SEARCHES ? 150 : 50, usual[name]];
      report(`${name}, p95 on one connection`, `${ms.toFixed(1)} ms; at the usual size ${before.toFixed(1)} ms`, [
        `under ${most} ms, and at most ten times`,
        ms < most && ms <= 10 * before,
      ]);
    }
    await duringAnalyses(target);
  });
}

/** @param {string} database @param {number} clients @param {(target: Target & Awaited<ReturnType<typeof signedIn>>, settings: Settings) => Promise<void>} use */
async function withSeeded(database, clients, use) {
  /** @type {Settings} */
  const settings = { DATA_DIR: scratchFolder() };
  const name = `muster_bench_${randomUUID().slice(0, 8)}`;
  const admin = database === "postgres" ? new pg.Pool({ connectionString: process.env.TEST_DATABASE_URL }) : undefined;
  if (admin)
    settings.DATABASE_URL = Object.assign(new URL(process.env.TEST_DATABASE_URL ?? ""), { pathname: name }).href;
  await admin?.query(`create database ${name}`);
  try {
    await seed(settings, clients);
    /** @param {string} url */
    const useServer = async (url) => {
      const user = await signedIn(url);
      const [client] = (await user.call("/clients?limit=1")).items;
      /** @param {string[]} paths */
      const urlsOf = (paths) => paths.map((path) => `${url}/api/v1${path.replace("CLIENT", client.id)}`);
      await use({ ...user, urlsOf }, settings);
    };
    await withServer([MUSTER, "serve"], useServer, settings);
  } finally {
    await admin?.query(`drop database ${name} with (force)`);
    await admin?.end();
  }
}

/** Each list takes turns with the baseline, so that a busy moment slows both. @param {Target} target @param {Settings} settings */
function throughput({ urlsOf, headers }, settings, hasTarget = true) {
  /** @param {string[]} urls */
  const rateOf = async (urls) => (await load(urls, { headers, connections: 50, isDone: after(1.5) })).perSecond;
  /** @param {string} bare */
  async function compare(bare) {
    for (const urls of [[bare], [bare], urlsOf(LISTS.Clients)]) await rateOf(urls);
    for (const [name, paths] of Object.entries(SCREENS)) {
      const rounds = [];
      for (let round = 0; round < 3; round++) rounds.push([await rateOf(urlsOf(paths)), await rateOf([bare])]);
      const [ours = 0, least = 0] = [0, 1].map((side) => median(rounds.map((rates) => rates[side] ?? 0)));
      const result = `${ours.toFixed(0)} a second, ${((100 * ours) / least).toFixed(0)}% of the bare route's ${least.toFixed(0)}`;
      report(`${name}, 50 connections`, result, hasTarget && name in LISTS ? ["60%", ours >= 0.6 * least] : undefined);
    }
  }
  return withServer([BASELINE], compare, settings);
}

/** @param {Target} target */
async function slowTimes({ urlsOf, headers }) {
  /** @type {Record<string, number>} */
  const times = {};
  for (const [name, paths] of Object.entries(SCREENS))
    times[name] = (await load(urlsOf(paths), { headers, isDone: (passes) => passes >= 100 })).at(0.95);
  return times;
}

/** @param {Target & Awaited<ReturnType<typeof signedIn>>} target */
async function duringAnalyses({ urlsOf, headers, call, upload }) {
  const { id } = await call("/projects", { name: "Scans", client_name: "Busy" });
  for (let number = 0; number < 20; number++) await upload(id, `${number}.csv`, new Blob([scannerCsv(500)]));
  const idle = await load(urlsOf(LISTS.Clients), { headers, isDone: after(3) });
  await call(`/projects/${id}/analyze`, {});
  let isBusy = true;
  const loading = load(urlsOf(LISTS.Clients), { headers, isDone: () => !isBusy });
  for (; isBusy; await setTimeout(250))
    isBusy = (await call(`/projects/${id}/documents`)).items.some((each) => each.analysis_status === "processing");
  const busy = await loading;
  report(
    "The list of clients while 20 scans of 500 findings are analyzed",
    `p99 ${busy.at(0.99).toFixed(0)} ms, slowest ${busy.at(1).toFixed(0)} ms; idle p99 ${idle.at(0.99).toFixed(0)} ms`,
    ["p99 under 200 ms", busy.at(0.99) < 200],
  );
}

async function startAndMemory() {
  const settings = { DATA_DIR: scratchFolder() };
  /** @param {string[]} args */
  async function startOf(args) {
    const [started, ready] = [performance.now(), { seconds: 0, mb: 0 }];
    /** @type {(url: string, pid: number) => Promise<void>} */
    const note = async (_, pid) => {
      ready.seconds = (performance.now() - started) / 1_000;
      await setTimeout(2_000);
      ready.mb = memoryOf(pid);
    };
    await withServer(args, note, settings);
    return ready;
  }
  const bare = await startOf(["-e", "http.createServer().listen(0, '127.0.0.1', () => console.log('http://'))"]);
  const starts = [];
  for (let round = 0; round < 5; round++) starts.push(await startOf([MUSTER, "serve"]));
  const [time, mb] = [median(starts.map(({ seconds }) => seconds)), median(starts.map(({ mb }) => mb))];
  report("Ready", `${time.toFixed(2)} s; a bare Node server ${bare.seconds.toFixed(2)} s`, [
    "within 1.5 s",
    time <= 1.5,
  ]);
  report("Idle", `${mb.toFixed(0)} MB; a bare Node server ${bare.mb.toFixed(0)} MB`, ["under 160 MB", mb < 160]);
}

async function uploads() {
  const pdf = readFileSync(new URL("../examples/penetration-test.pdf", import.meta.url));
  const lines = Buffer.alloc(50_000_000 - pdf.length, "% A line of a long log.\n");
  const files = {
    "log.txt": new Blob([lines]),
    "report.pdf": new Blob([pdf, lines, pdf.subarray(pdf.lastIndexOf("\nstartxref"))]),
  };
  for (const [name, file] of Object.entries(files))
    await withMuster(async (url, pid) => {
      const { call, upload } = await signedIn(url);
      const { id } = await call("/projects", { name: "Uploads", client_name: "Busy" });
      const before = memoryOf(pid);
      let peak = before;
      const sampler = setInterval(() => (peak = Math.max(peak, memoryOf(pid))), 50);
      await Promise.all(Array.from({ length: 10 }, () => upload(id, name, file)));
      clearInterval(sampler);
      const result = `${(peak - before).toFixed(0)} MB on top of ${before.toFixed(0)} MB, child processes included`;
      report(`Ten uploads at once of a ${name} of 50 MB`, result, ["under 200 MB", peak - before < 200]);
    });
}
