import { chmodSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const OUR_ENTRIES = /^(muster\.db.*|secret.*|\w+\.lock|files|incoming|outbox|before-upgrade)$/;

/** Makes the folder if it is missing, and closes it and all that this process will write to other users. */
export function prepareDataFolder(dataDir: string): void {
  // SQLite creates its own files, and takes no mode for them.
  process.umask(0o077);
  mkdirSync(dataDir, { recursive: true });
  const entries = readdirSync(dataDir);
  const ours = entries.filter((name) => OUR_ENTRIES.test(name));
  // Copying or unzipping a folder opens it up. One that holds other things too is not ours to close.
  if (ours.length === entries.length) closeToOthers(dataDir);
  for (const name of ours) closeToOthers(join(dataDir, name));
}

function closeToOthers(path: string): void {
  try {
    chmodSync(path, statSync(path).mode & 0o700);
  } catch {
    // A mounted volume may belong to another user, or keep no modes.
  }
}
