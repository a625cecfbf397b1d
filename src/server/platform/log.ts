import { pino } from "pino";
import type { Config } from "./config.ts";
import { AppError, codeOf } from "./errors.ts";

export type Log = pino.Logger;

const STACK_FRAME = /^ {4}at .+:\d+:\d+\)?$/gm;

/**
 * A parser, a database or a mail server may quote what it stumbled on, and that may be a client's text.
 * So an error's message is kept only where Muster wrote it, or the operating system did.
 */
function withoutQuotations(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { responseCode, constraint } = error as { responseCode?: number; constraint?: string };
  return {
    type: error.constructor.name,
    code: codeOf(error),
    message: error instanceof AppError || "syscall" in error ? error.message : undefined,
    smtp_status: responseCode,
    constraint,
    stack: error.stack?.replace(error.message, "").match(STACK_FRAME)?.join("\n"),
    cause: error.cause instanceof Error ? { type: error.cause.constructor.name, code: codeOf(error.cause) } : undefined,
  };
}

/** JSON lines on standard error. */
export function createLog(config: Config): Log {
  return pino(
    {
      level: config.logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: withoutQuotations },
    },
    process.stderr,
  );
}
