import { Worker } from "node:worker_threads";
import type { Progress } from "../../../model/document.ts";
import { builtPath } from "../paths.ts";
import type { Reply } from "./process-pool.ts";

/** The child's side of a `ProcessPool`. */
export function serveTasks<Task>(answer: (task: Task, report: (progress: Progress) => void) => Promise<Reply>): void {
  const workerData = { memoryLimitBytes: Number(process.argv[2]), parentId: process.ppid };
  new Worker(builtPath("server/platform/processes/watchdog.js"), { workerData }).unref();
  const report = (progress: Progress) => void process.send?.({ progress });
  process.on("message", async (task) => process.send?.(await answer(task as Task, report)));
}
