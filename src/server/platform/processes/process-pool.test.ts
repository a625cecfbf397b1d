import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ProcessPool } from "./process-pool.ts";

const script = fileURLToPath(new URL("testing/unruly-child.js", import.meta.url));

test.each([
  ["hang", 6_000, "longer than the limit of 0.1 minutes"],
  ["swell", 30_000, "0.2 GB memory limit"],
  ["crash", 30_000, "stopped unexpectedly"],
])("a task that makes its process %s fails alone", async (behaviour, timeLimitMs, message) => {
  const pool = new ProcessPool({ script, size: 1, timeLimitMs, memoryLimitBytes: 200 * 2 ** 20 });
  onTestFinished(() => pool.close());

  const [unruly, next] = [pool.run({ behaviour }), pool.run({})];

  await expect(unruly).rejects.toThrow(message);
  expect(await next).toBe("fine");
});
