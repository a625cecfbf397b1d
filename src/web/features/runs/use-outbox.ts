import { useEffect, useState, useSyncExternalStore } from "react";
import { ApiError, succeeded } from "../../api.ts";
import { inSession } from "../../session-state.ts";
import { readStored, store } from "./stored.ts";

const RETRY_MS = 1_000;
const PATIENCE_MS = 8_000;

interface Delivery<Action, Answer> {
  /** Under which the tab keeps what is not yet delivered. */
  name: string;
  path: string;
  headers: Record<string, string>;
  onAnswer(answer: Answer): void;
  onRefused(error: ApiError, action: Action): void;
}

function openOutbox<Action, Answer>({ name, path, headers, onAnswer, onRefused }: Delivery<Action, Answer>) {
  let pending = readStored<Action[]>("sessionStorage", name) ?? [];
  let isSending = false;
  const listeners = new Set<() => void>();
  function keep(actions: Action[]): void {
    pending = actions;
    store("sessionStorage", name, actions.length > 0 ? actions : undefined);
    for (const listener of listeners) listener();
  }

  function post(action: Action): Promise<Response> {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const request = {
      method: "POST",
      headers: { ...headers, "Content-Type": "application/json" },
      signal: giveUp.signal,
    };
    return fetch(`/api/v1${path}`, { ...request, body: JSON.stringify(action) });
  }

  async function deliver(): Promise<void> {
    if (isSending) return;
    isSending = true;
    for (let [action] = pending; action; [action] = pending) {
      try {
        const next = action;
        onAnswer(await (await succeeded(inSession("POST", path, () => post(next)))).json());
      } catch (error) {
        const status = error instanceof ApiError ? error.status : 0;
        // It is kept for when this tab is let in again.
        if (status === 401) break;
        if (status < 400 || status >= 500) {
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          continue;
        }
        onRefused(error as ApiError, action);
      }
      keep(pending.slice(1));
    }
    isSending = false;
  }

  return {
    deliver,
    pending: () => pending,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send(action: Action): void {
      keep([...pending, action]);
      void deliver();
    },
  };
}

/** Sends actions in order, again and again until the server answers. The server ignores one that it has had. */
export function useOutbox<Action, Answer>(delivery: Delivery<Action, Answer>) {
  const [outbox] = useState(() => openOutbox(delivery));
  useEffect(() => void outbox.deliver(), [outbox]);
  return { send: outbox.send, pending: useSyncExternalStore(outbox.subscribe, outbox.pending) };
}
