import { useSyncExternalStore } from "react";
import { hasCode } from "./auth-api.ts";

type Answer = (isConfirmed: boolean) => void;

let waiting: Answer[] = [];
const listeners = new Set<() => void>();

function setWaiting(next: Answer[]): void {
  waiting = next;
  for (const listener of listeners) listener();
}

/** Runs a change. If the server wants the user to prove who they are first, asks them, and runs it again. */
export async function withConfirmation<Result>(run: () => Promise<Result>): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    const isWanted = hasCode(error, "reauthenticate");
    if (isWanted && (await new Promise<boolean>((answer) => setWaiting([...waiting, answer])))) return run();
    throw error;
  }
}

export function answerConfirmation(isConfirmed: boolean): void {
  for (const answer of waiting) answer(isConfirmed);
  setWaiting([]);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useIsConfirmationWanted = () => useSyncExternalStore(subscribe, () => waiting.length > 0);
