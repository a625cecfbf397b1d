import { Worker } from "node:worker_threads";
import { builtPath } from "../paths.ts";
import type { Reply } from "./process-pool.ts";

/** The child's side of a `ProcessPool`. */
export function serveTasks<Task>(answer: (task: Task) => Promise<Reply>): void {
  const workerData = { memoryLimitBytes: Number(process.argv[2]), parentId: process.ppid };
  new Worker(builtPath("server/platform/readers/watchdog.js"), { workerData }).unref();
  process.on("message", async (task) => process.send?.(await answer(task as Task)));
}
