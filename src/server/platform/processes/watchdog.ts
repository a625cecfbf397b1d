import { workerData } from "node:worker_threads";

// A thread of its own, because a reader stuck in a loop or in WebAssembly runs no timer.
const { memoryLimitBytes, parentId } = workerData as { memoryLimitBytes: number; parentId: number };

setInterval(() => {
  const isOrphan = process.ppid !== parentId;
  if (isOrphan || process.memoryUsage.rss() > memoryLimitBytes) process.kill(process.pid, "SIGKILL");
}, 100);
