// What this tab knows of its session while a signed-in screen is open. Phones and guests' pages have none.

type SessionState =
  | { is: "absent" | "open" }
  /** `unsent` is the last change that waits for it, as in "POST /api/v1/clients". */
  | { is: "expired"; unsent?: string }
  /** For good: the page is about to be replaced by `next`, and sends nothing more. */
  | { is: "closed"; next: string };

let state: SessionState = { is: "absent" };
let timesResumed = 0;
const listeners = new Set<() => void>();

export const sessionState = () => state;

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function become(next: SessionState): void {
  if (state.is === "closed") return;
  state = next;
  for (const listener of [...listeners]) listener();
}

/** Until the function that it returns is called. */
export function watchSession(): () => void {
  become({ is: "open" });
  return () => become({ is: "absent" });
}

export function expireSession(unsent?: string): void {
  if (state.is === "open" || (state.is === "expired" && unsent)) become({ is: "expired", unsent });
}

export function resumeSession(): void {
  if (state.is !== "expired") return;
  timesResumed++;
  become({ is: "open" });
}

/** Ends in a full page load, so that no client's records stay in this tab's memory. */
export function closeSession(next: string): void {
  if (state.is === "absent") window.location.replace(next);
  else become({ is: "closed", next });
}

const untilUsable = () =>
  new Promise<void>((resolve) => {
    const stop = onSessionChange(() => {
      if (state.is === "expired" || state.is === "closed") return;
      stop();
      resolve();
    });
  });

/**
 * Sends a request. If its session has expired, it waits for the same person to sign in again, and goes once more.
 * That is safe for a change too, since the server does nothing with one that it answers with 401.
 */
export async function inSession<Answer extends { status: number }>(
  method: string,
  path: string,
  send: () => Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    // The cookie may be somebody else's by now.
    if (state.is === "closed") await untilUsable();
    const resumedBefore = timesResumed;
    const answer = await send();
    if (answer.status !== 401 || state.is === "absent") return answer;
    if (timesResumed > resumedBefore) continue;
    expireSession(method === "GET" ? undefined : `${method} ${path}`);
    await untilUsable();
    if (timesResumed === resumedBefore) return answer;
  }
}
