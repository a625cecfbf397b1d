import { execFileSync } from "node:child_process";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { report, seconds, withMuster, withServer } from "./measure.js";

const PHONES = 500;
const STEPS = 20;
const BASELINE = fileURLToPath(new URL("./live-baseline.js", import.meta.url));

/** @typedef {Record<string, string>} Headers */

/**
 * Each call has a connection of its own, as each phone would.
 * @param {string} url @param {Headers} headers @param {object} [body]
 * @returns {Promise<import("node:http").IncomingMessage>}
 */
const call = (url, headers, body) =>
  new Promise((resolve, reject) => {
    const options = {
      agent: new Agent(),
      method: body ? "POST" : "GET",
      headers: { ...headers, "Content-Type": "application/json" },
    };
    request(url, options, resolve).on("error", reject).end(JSON.stringify(body));
  });

/** @param {string} url @param {Headers} headers @param {object} body */
async function post(url, headers, body) {
  const response = await call(url, headers, body);
  const answer = await text(response);
  if ((response.statusCode ?? 500) >= 300) throw new Error(`${url}: ${answer}`);
  return JSON.parse(answer);
}

/** A stream that notes when an awaited text has come in whole. @param {string} url @param {Headers} headers */
async function follow(url, headers) {
  const response = await call(url, headers);
  let awaited = { text: "", resolve: (/** @type {number} */ _at) => {} };
  const stream = {
    latest: "",
    isOpen: true,
    /** @param {string} text @returns {Promise<number>} */
    arrivalOf: (text) =>
      new Promise((resolve) => {
        awaited = { text, resolve };
      }),
    close: () => response.destroy(),
  };
  let rest = "";
  response.setEncoding("utf8").on("data", (chunk) => {
    const events = (rest + chunk).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events.filter((each) => each.startsWith("data: "))) {
      stream.latest = event.slice(6);
      if (event.includes(awaited.text)) awaited.resolve(performance.now());
    }
  });
  response.on("close", () => Object.assign(stream, { isOpen: false })).on("error", () => {});
  return stream;
}

/** From the request's start to each phone's receipt, in ms. @param {Awaited<ReturnType<typeof follow>>[]} streams @param {string} mark @param {() => Promise<unknown>} send */
async function delaysOf(streams, mark, send) {
  const arrivals = Promise.all(streams.map((stream) => stream.arrivalOf(mark)));
  const started = performance.now();
  await send();
  return (await arrivals).map((at) => at - started);
}

/** @param {number[]} values */
const p95 = (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] ?? 0;

/** @param {string} url */
async function startRun(url) {
  const account = { email: "bench@example.com", password: "a bench password" };
  await post(`${url}/api/auth/sign-up/email`, {}, account);
  const cookies = (await call(`${url}/api/auth/sign-in/email`, {}, account)).resume().headers["set-cookie"] ?? [];
  const headers = { Cookie: cookies.map((each) => each.split(";")[0]).join("; ") };
  const send = (/** @type {string} */ path, /** @type {object} */ body) => post(`${url}/api/v1${path}`, headers, body);
  const contact = { contact_name: "Office", contact_email: "office@example.com", contact_phone: "555 0100" };
  const client = await send("/clients", { name: "Bench Clinic", industry: "Healthcare", ...contact });
  const { id } = await send("/exercises", { title: "Bench", client_id: client.id });
  await send(`/exercises/${id}/generate`, { threat: "ransomware", plot: "ransomware-monday", minutes: 180, seed: 1 });
  const run = await send(`/exercises/${id}/run`, {});
  return { run, headers, act: (/** @type {object} */ action) => send(`/runs/${run.id}/events`, action) };
}

export const run = () =>
  withMuster((url, pid) =>
    withServer([BASELINE], async (bareUrl) => {
      const api = `${url}/api/v1`;
      const { run, headers, act } = await startRun(url);
      let peak = 0;
      const weigh = () => {
        peak = Math.max(peak, Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);
      };
      const bearing = (/** @type {string} */ token) => ({ Authorization: `Bearer ${token}` });
      const others = [
        await follow(`${api}/runs/${run.id}/stream`, headers),
        await follow(`${api}/live/screen`, bearing(run.screen_token)),
      ];
      const names = Array.from({ length: PHONES }, (_, index) => ({ name: `Person ${index}`, role: "Finance" }));
      const phones = await Promise.all(
        names.map(async (person) => bearing((await post(`${api}/join/${run.join_code}`, {}, person)).token)),
      );
      const streams = await Promise.all(phones.map((phone) => follow(`${api}/live/phone`, phone)));
      const bareStreams = await Promise.all(phones.map((phone) => follow(bareUrl, phone)));

      /** @type {import("../src/model/exercise-step.ts").Step[]} */
      const steps = run.exercise.steps.filter((/** @type {any} */ step) => step.inject && !step.inject.alone);
      let { position } = await act({ type: "start" });
      /** @type {Record<"step" | "bareStep" | "votes" | "bareVotes", number[]>} */
      const times = { step: [], bareStep: [], votes: [], bareVotes: [] };
      const voted = new Set();
      for (let round = 0; round < STEPS; round++) {
        const step = /** @type {(typeof steps)[0]} */ (steps[round % steps.length]);
        await sleep(400);
        times.step.push(
          ...(await delaysOf(streams, step.id, () => act({ type: "go", step_id: step.id, from: position++ }))),
        );
        await sleep(400);
        times.bareStep.push(
          ...(await delaysOf(bareStreams, step.id, () =>
            post(`${bareUrl}/send`, {}, JSON.parse(streams[0]?.latest ?? "")),
          )),
        );
        weigh();
        if (step.options.length === 0 || voted.has(step)) continue;

        voted.add(step);
        const vote = { type: "vote", step_id: step.id, option_id: step.options[0]?.id, confidence: "high" };
        const allVote = (/** @type {string} */ to) =>
          seconds(() => Promise.all(phones.map((phone) => post(to, phone, vote))));
        times.votes.push(await allVote(`${api}/live/phone`));
        weigh();
        const [{ votes }] = (await act({ type: "reveal", step_id: step.id })).tallies[step.id];
        if (votes !== PHONES) throw new Error(`${votes} of ${PHONES} votes were counted.`);
        await sleep(400);
        times.bareVotes.push(await allVote(`${bareUrl}/vote`));
      }
      const open = streams.filter(({ isOpen }) => isOpen).length;
      for (const stream of [...streams, ...bareStreams, ...others]) stream.close();

      const [step, votes] = [p95(times.step), Math.max(...times.votes)];
      report(
        `A step reaches ${PHONES} phones (p95 over ${STEPS} steps, the first included)`,
        `Muster ${step.toFixed(0)} ms, a bare Node server ${p95(times.bareStep).toFixed(0)} ms`,
        ["under 100 ms", step < 100],
      );
      report(
        `${PHONES} votes at once are all acknowledged (the slowest of ${voted.size} rounds; ${open} streams stayed open)`,
        `Muster ${votes.toFixed(2)} s, a bare Node server that stores nothing ${Math.max(...times.bareVotes).toFixed(2)} s`,
        ["within 1.5 s, with every stream open", votes < 1.5 && open === PHONES],
      );
      report("The server's memory, the most seen after any step or vote", `${peak.toFixed(0)} MB`, [
        "under 250 MB",
        peak < 250,
      ]);
    }),
  );
