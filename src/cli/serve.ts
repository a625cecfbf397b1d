import { readConfig } from "../server/platform/config.ts";
import { startServer } from "../server/server.ts";
import { untilStopped } from "./until-stopped.ts";

export const serve = (options: { lan?: boolean; worker?: boolean }) =>
  untilStopped(() => startServer(readConfig(process.env), console.log, options));
