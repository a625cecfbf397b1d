import { existsSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Store } from "./store.ts";

export function diskStore(folder: string): Store {
  const pathOf = (key: string) => join(folder, key);
  return {
    pathOf,
    async put(key, incomingPath) {
      await mkdir(dirname(pathOf(key)), { recursive: true, mode: 0o700 });
      await rename(incomingPath, pathOf(key));
    },
    async open(key) {
      const file = await open(pathOf(key));
      return { size: (await file.stat()).size, content: file.createReadStream() };
    },
    has: async (key) => existsSync(pathOf(key)),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
