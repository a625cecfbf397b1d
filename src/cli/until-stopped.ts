import { setFlagsFromString } from "node:v8";

/** Runs a server or a worker until it is told to stop, and lets it finish what it has in hand. */
export async function untilStopped(start: () => Promise<{ close(): Promise<void> }>): Promise<void> {
  // V8 would let garbage grow to several times what is in use, which is much to ask of a laptop in a full room.
  setFlagsFromString("--heap-growing-percent=40");
  // Under `npm start`, one Ctrl-C arrives twice: from the terminal and from npm.
  let stop = (): void => process.exit(130);
  process.on("SIGINT", () => stop()).on("SIGTERM", () => stop());
  const running = await start();
  await new Promise<void>((resolve) => {
    stop = resolve;
  });
  await running.close();
}
