import { setWorkspace } from "../../api.ts";

const KEY = "muster.workspace";

/** This tab's own choice, which survives a reload. A new tab starts with the one that was used last. */
export function chosenWorkspace(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function chooseWorkspace(id: string): void {
  setWorkspace(id);
  try {
    sessionStorage.setItem(KEY, id);
    if (!document.hidden) localStorage.setItem(KEY, id);
  } catch {
    // A browser that keeps nothing opens the account's first workspace.
  }
}

/** A full page load, so that nothing of the old workspace stays in this tab's memory. */
export function switchWorkspace(id: string): void {
  chooseWorkspace(id);
  window.location.assign("/dashboard");
}
