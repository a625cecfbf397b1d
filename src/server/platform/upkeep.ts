import type { Log } from "./log.ts";

export const HOUR_MS = 60 * 60_000;

/** Does a chore now and after each interval, never two at once. Returns the function that stops it. */
export function keepDoing(
  what: string,
  everyMs: number,
  log: Log,
  chore: (stopping: AbortSignal) => Promise<unknown>,
): () => Promise<unknown> {
  const stop = new AbortController();
  let running: Promise<unknown> = Promise.resolve();
  function again(): void {
    running = running.then(() => chore(stop.signal)).catch((err) => log.warn({ err }, `cannot ${what}`));
  }
  const timer = setInterval(again, everyMs);
  again();
  return () => {
    clearInterval(timer);
    stop.abort();
    return running;
  };
}
