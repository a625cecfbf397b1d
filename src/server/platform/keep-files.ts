import type { Db } from "./database/tables.ts";
import { TryLater } from "./errors.ts";
import type { Platform } from "./platform.ts";

const TIME_TO_RECORD_MS = 5 * 60_000;

/** Stores files and then their records, or else neither. `store` puts the files at `keys`. */
export async function keepFiles(
  { db, jobs, storage }: Platform,
  keys: string[],
  store: () => Promise<void>,
  record: (db: Db) => Promise<unknown>,
): Promise<void> {
  // Should the server die between storing and recording, this job takes the files away again.
  const cleanUp = await jobs.transaction((_, queue) => queue.add("remove-files", { keys }, TIME_TO_RECORD_MS));
  try {
    await store();
    await jobs.transaction(async (trx, queue) => {
      if (!(await queue.cancel(cleanUp))) throw new TryLater("Storing the file took too long. Please try again.");
      await record(trx);
    });
  } catch (error) {
    // A commit whose answer was lost has cancelled the job, and its files must stay.
    const isQueued = db.selectFrom("jobs").select("id").where("id", "=", cleanUp).executeTakeFirst();
    if (await isQueued.catch(() => false)) await Promise.allSettled(keys.map(storage.remove));
    throw error;
  }
}
