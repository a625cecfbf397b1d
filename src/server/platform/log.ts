import { pino } from "pino";
import type { Config } from "./config.ts";
import { codeOf } from "./errors.ts";

export type Log = pino.Logger;

/** JSON lines on standard error. */
export function createLog(config: Config): Log {
  return pino(
    {
      level: config.logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // A database error's other fields can quote the row, which may hold a client's text.
      serializers: { err: (error: Error) => ({ code: codeOf(error), stack: error.stack ?? String(error) }) },
    },
    process.stderr,
  );
}
