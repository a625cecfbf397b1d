const FIRST_PAUSE_MS = 200;
const PATIENCE_MS = 30_000;
const GATEWAY_FAULTS = [502, 503, 504];

/** Tries a read again after a network or gateway fault. Never a change, which may have arrived all the same. */
export async function fetchPatiently(path: string, init: RequestInit = {}): Promise<Response> {
  if ((init.method ?? "GET") !== "GET") return fetch(path, init);
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const attempt = fetch(path, init);
    const isFault = await attempt.then(
      ({ status }) => GATEWAY_FAULTS.includes(status),
      () => !init.signal?.aborted,
    );
    if (!isFault || Date.now() + pause > deadline) return attempt;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
