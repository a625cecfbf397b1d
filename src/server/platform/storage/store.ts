import type { Readable } from "node:stream";

/** Where files are kept. What a key holds never changes. Asked for one that it lacks, it throws the code ENOENT. */
export interface Store {
  /** Throws one line that names the setting, if the store cannot be used. */
  check?(): Promise<void>;
  /** Takes a complete incoming file, which may be gone from its path afterwards. */
  put(key: string, incomingPath: string): Promise<void>;
  open(key: string): Promise<{ content: Readable; size: number }>;
  has(key: string): Promise<boolean>;
  remove(key: string): Promise<void>;
  /** Only a store on this machine has one. */
  pathOf?(key: string): string;
}
