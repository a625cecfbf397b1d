import { readConfig } from "../server/platform/config.ts";
import { startWorker } from "../server/work.ts";
import { untilStopped } from "./until-stopped.ts";

export const work = () => untilStopped(() => startWorker(readConfig(process.env), console.log));
