import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchPatiently } from "./retry.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** When each try was made, and how the last ended. A status of 0 is a network fault. */
async function triesAgainst(statuses, init = {}) {
  const times = [];
  vi.stubGlobal("fetch", async () => {
    const status = statuses[times.push(Date.now()) - 1] ?? statuses.at(-1);
    if (status === 0) throw new TypeError("Failed to fetch");
    return new Response(null, { status });
  });
  const outcome = fetchPatiently("/api/v1/clients", init).then(
    ({ status }) => status,
    () => 0,
  );
  await vi.runAllTimersAsync();
  return { times, status: await outcome };
}

test("a read is tried again after a network fault or 502 to 504, from 200 ms and doubling", async () => {
  expect(await triesAgainst([0, 502, 503, 504, 200])).toEqual({ times: [0, 200, 600, 1_400, 3_000], status: 200 });
});

test.each([0, 503])("it gives up within 30 s, with the last fault (%i)", async (status) => {
  expect(await triesAgainst([status])).toEqual({ times: [0, 200, 600, 1_400, 3_000, 6_200, 12_600, 25_400], status });
});

test.each([
  ["a change that got no answer", 0, { method: "POST" }],
  ["a change that met a gateway's fault", 502, { method: "DELETE" }],
  ["a read that the server failed at", 500, {}],
  ["a read that was called off", 0, { signal: AbortSignal.abort() }],
])("%s is not repeated", async (_, status, init) => {
  expect(await triesAgainst([status, 200], init)).toEqual({ times: [0], status });
});
