import { Agent, get } from "node:http";

/**
 * Asks for `urls` in turn on each connection, until `isDone`. A time is for one pass over all of them.
 * @param {string[]} urls
 * @param {{ headers: Record<string, string>, connections?: number, isDone: (passes: number) => boolean }} options
 */
export async function load(urls, { headers, connections = 1, isDone }) {
  const agent = new Agent({ keepAlive: true });
  /** @param {string} url */
  const ask = (url) =>
    new Promise((resolve, reject) => {
      get(url, { agent, headers }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}.`));
        response.resume().on("end", resolve);
      }).on("error", reject);
    });

  /** @type {number[]} */
  const times = [];
  const started = performance.now();
  await Promise.all(
    Array.from({ length: connections }, async () => {
      while (!isDone(times.length)) {
        const asked = performance.now();
        for (const url of urls) await ask(url);
        times.push(performance.now() - asked);
      }
    }),
  );
  const perSecond = (times.length * 1_000) / (performance.now() - started);
  agent.destroy();
  times.sort((a, b) => a - b);
  return { perSecond, at: (/** @type {number} */ share) => times[Math.ceil(times.length * share) - 1] ?? 0 };
}

/** @param {number} seconds */
export function after(seconds) {
  const end = performance.now() + seconds * 1_000;
  return () => performance.now() > end;
}
