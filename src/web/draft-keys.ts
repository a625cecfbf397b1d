/** Without a workspace, it covers all of the user's. A draft's name follows, which starts with what it is of. */
export const draftPrefix = (userId: string, workspaceId?: string) =>
  `muster:draft:${userId}:${workspaceId ? `${workspaceId}:` : ""}`;

function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    // A browser that keeps nothing has none.
    return [];
  }
}

/** What the user has unsaved, such as "exercise" and "client". */
export const draftedKinds = (userId: string) => [
  ...new Set(keysUnder(draftPrefix(userId)).flatMap((key) => key.split(":")[4] ?? [])),
];

/** For someone who has signed out or left the workspace, since a draft can hold a client's findings. */
export function forgetDrafts(userId: string, workspaceId?: string): void {
  for (const key of keysUnder(draftPrefix(userId, workspaceId))) localStorage.removeItem(key);
}
