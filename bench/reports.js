import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { unzipSync } from "fflate";
import { signedIn } from "./caller.js";
import { median, report, seconds, withMuster } from "./measure.js";

const PACK_SECONDS = 5;
const SIZES = [50, 150, 500];
const SLOWEST_ANSWER_MS = 200;

/** @param {string} name */
const example = (name) => readFileSync(new URL(`../examples/${name}`, import.meta.url));

/** @typedef {import("./caller.js").Call} Call */

/** A client with this many findings across all controls, a two-hour exercise that was held, and a plan. @param {Call} call @param {number} count */
async function engagementWith(call, count) {
  const { controls: _, open_findings: __, ...profile } = JSON.parse(String(example("profile.json")));
  const contact = { contact_name: "Bench", contact_email: "bench@example.com", contact_phone: "555 0100" };
  const { id: client_id } = await call("/clients", { ...profile, ...contact, name: `Clinic of ${count}` });
  const controls = (await call("/controls")).items;
  for (let index = 0; index < count; index++) {
    const { id: control, name, explanation, fix } = controls[index % controls.length];
    const risk_level = ["critical", "high", "medium", "low"][index % 4];
    const description = `Seen on system ${index + 1}. ${explanation} That is not so there.`;
    await call("/findings", {
      client_id,
      control,
      risk_level,
      description,
      title: `${name}, system ${index + 1}`,
      mitigation: fix,
    });
  }
  const { id } = await call("/exercises", { title: "Bench", client_id });
  await call(`/exercises/${id}/generate`, { threat: "ransomware", minutes: 120, seed: 1 });
  const run = await call(`/exercises/${id}/run`, {});
  /** @param {object} action */
  const act = (action) => call(`/runs/${run.id}/events`, action);
  await act({ type: "paper", held_on: "2026-01-15", minutes: 120 });
  for (const { id: step_id, title, options } of run.exercise.steps) {
    if (options.length === 0) continue;
    await act({ type: "decide", step_id, option_id: options[0].id, reason: "It seemed the safest." });
    await act({ type: "hands", step_id, counts: { [options[0].id]: 4, [options[1].id]: 3 } });
    await act({ type: "attend", person_id: crypto.randomUUID(), name: `Manager at ${title}` });
    for (const kind of ["strength", "gap", "action"])
      await act({
        type: "observe",
        id: crypto.randomUUID(),
        step_id,
        kind,
        text: `A ${kind} about backups at ${title}.`,
      });
  }
  await call(`/clients/${client_id}/scip/draft`, {});
  return client_id;
}

/** The times, in ms and in order, of a signed-in list asked for every 20 ms until `work` is done. @param {Call} call @param {Promise<unknown>} work */
async function answersDuring(call, work) {
  const times = [];
  for (let isDone = false; !isDone; isDone = await Promise.race([work.then(() => true), setTimeout(20, false)]))
    times.push((await seconds(() => call("/clients"))) * 1000);
  return times.sort((a, b) => a - b);
}

/** How long an engagement's whole pack takes to download, by the number of findings, and what that does to other requests. */
export const run = () =>
  withMuster(async (url) => {
    const { call } = await signedIn(url);
    const clients = [];
    for (const size of SIZES) clients.push(await engagementWith(call, size));
    /** @param {string} client */
    const download = (client) => call(`/clients/${client}/reports/pack.zip`);

    const [smallest = "", largest = ""] = [clients[0], clients.at(-1)];
    let files = 0;
    const cold = await seconds(
      async () => (files = Object.keys(unzipSync(new Uint8Array(await download(smallest)))).length),
    );
    report(`The first pack after starting: ${files} files, ${SIZES[0]} findings`, `${cold.toFixed(2)} s`, [
      `under ${PACK_SECONDS} s`,
      cold < PACK_SECONDS,
    ]);

    const times = SIZES.map(() => /** @type {number[]} */ ([]));
    for (let round = 0; round < 3; round++)
      for (const [index, client] of clients.entries()) times[index]?.push(await seconds(() => download(client)));
    const medians = times.map(median);
    for (const [index, time] of medians.entries())
      report(`The whole pack, ${SIZES[index]} findings`, `${time.toFixed(2)} s`, [
        `under ${PACK_SECONDS} s`,
        time < PACK_SECONDS,
      ]);
    const growth = (medians.at(-1) ?? 0) / (medians[0] ?? 1);
    report("Ten times the findings", `${growth.toFixed(1)} times the time`, ["at most 10", growth <= 10]);

    const [idle, busy] = [await answersDuring(call, setTimeout(2_000)), await answersDuring(call, download(largest))];
    const slowest = busy.at(-1) ?? 0;
    report(
      "The list of clients while the largest pack is written",
      `median ${median(busy).toFixed(0)} ms, slowest of ${busy.length} ${slowest.toFixed(0)} ms; idle ${median(idle).toFixed(0)} ms and ${idle.at(-1)?.toFixed(0)} ms`,
      [`slowest under ${SLOWEST_ANSWER_MS} ms`, slowest < SLOWEST_ANSWER_MS],
    );
  });
