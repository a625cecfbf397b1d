import { useCallback, useEffect, useRef, useState } from "react";
import { HEARTBEAT_MS } from "../../../model/run/terms.ts";
import { hasStatus, succeeded } from "../../api.ts";
import { inSession } from "../../session-state.ts";

/** "refused" is final: the run is gone, or this screen may no longer see it. */
export type Link = "connecting" | "live" | "lost" | "refused";

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** A stream that is back within this long was never worth mentioning. */
const GRACE_MS = 1_500;

const numberOf = (view: { number?: number }) => view.number ?? 0;

/** `EventSource` can send no header, so its format is read here. */
async function readEvents(response: Response, onEvent: (isTime: boolean, data: string) => void): Promise<void> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const events = (rest + decoder.decode(read.value, { stream: true })).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) onEvent(event.startsWith("event: time"), event.slice(event.indexOf("data: ") + 6));
  }
}

/**
 * Follows a view through sleep, lost signal and restarts. Browsers allow six connections to a host,
 * so a tab that is out of sight lets go of its own, unless it `isAlwaysOn`.
 */
export function useStream<View extends object>(
  path: string,
  headers: Record<string, string>,
  { initial, isAlwaysOn = false }: { initial?: View; isAlwaysOn?: boolean } = {},
) {
  const [view, setView] = useState(initial);
  const [link, setLink] = useState<Link>("connecting");
  /** What to add to this device's clock to get the server's. */
  const skew = useRef(0);
  /** For a view that came with an answer, and may be older than the stream's. */
  const accept = useCallback(
    (next: View) => setView((last) => (last && numberOf(last) >= numberOf(next) ? last : next)),
    [],
  );

  useEffect(() => {
    let attempt = new AbortController();
    const timers: Record<string, ReturnType<typeof setTimeout>> = {};
    function after(name: string, ms: number, work: () => void): void {
      clearTimeout(timers[name]);
      timers[name] = setTimeout(work, ms);
    }

    async function connect(): Promise<void> {
      attempt.abort();
      clearTimeout(timers.retry);
      if (document.hidden && !isAlwaysOn) return;
      attempt = new AbortController();
      const { signal } = attempt;
      const expectMore = () => after("retry", SILENCE_MS, connect);
      expectMore();
      try {
        const answer = inSession("GET", path, () => fetch(`/api/v1${path}`, { headers, signal }));
        await readEvents(await succeeded(answer), (isTime, data) => {
          expectMore();
          after("lost", SILENCE_MS, () => setLink("lost"));
          setLink("live");
          if (isTime) skew.current = Number(data) - Date.now();
          else {
            const next: View = JSON.parse(data);
            setView((last) => (last && numberOf(last) > numberOf(next) ? last : next));
          }
        });
      } catch (error) {
        if ([401, 403, 404].some((status) => hasStatus(error, status))) {
          for (const timer of Object.values(timers)) clearTimeout(timer);
          return setLink("refused");
        }
        if (!signal.aborted) setLink("lost");
      }
      if (signal.aborted) return;
      after("lost", GRACE_MS, () => setLink("lost"));
      // Spread out, so that a whole room does not knock at once.
      after("retry", 300 + Math.random() * 900, connect);
    }

    void connect();
    const listening = new AbortController();
    if (!isAlwaysOn) document.addEventListener("visibilitychange", connect, { signal: listening.signal });
    window.addEventListener("online", connect, { signal: listening.signal });
    return () => {
      listening.abort();
      attempt.abort();
      for (const timer of Object.values(timers)) clearTimeout(timer);
    };
  }, [path, headers, isAlwaysOn]);

  return { view, link, skew, accept };
}
