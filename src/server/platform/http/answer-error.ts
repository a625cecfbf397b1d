import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ErrorBody } from "../../../model/fields.ts";
import { isReachable } from "../database/connect.ts";
import { AppError, codeOf, TooManyRequests } from "../errors.ts";
import type { ApiEnv } from "./api.ts";
import { loggedRequest } from "./logged-request.ts";

const FOREIGN_KEY_VIOLATIONS = ["SQLITE_CONSTRAINT_FOREIGNKEY", "23503"];
const DISK_FULL = ["ENOSPC", "SQLITE_FULL", "53100"];

/** PostgreSQL's codes for a connection that failed, and for a server that is stopping or starting. */
const DATABASE_AWAY = /^(08|57P)/;

async function explain(error: Error, { platform, requestId }: ApiEnv["Variables"]): Promise<AppError> {
  if (error instanceof AppError) return error;
  if (error instanceof HTTPException && error.status === 415) {
    return new AppError("unsupported_type", "Send the request as JSON, with Content-Type: application/json.");
  }
  if (error instanceof HTTPException && error.status === 400) return new AppError("invalid", error.message);
  const code = codeOf(error) ?? "";
  if (FOREIGN_KEY_VIOLATIONS.includes(code))
    return new AppError("not_found", "The record that this belongs to was just deleted.");
  if (DISK_FULL.includes(code)) return new AppError("unavailable", "The server's disk is full, so nothing was saved.");
  if (DATABASE_AWAY.test(code) || !(await isReachable(platform.db)))
    return new AppError("unavailable", "The database is not answering. Please try again in a moment.");
  return new AppError("internal", `Something went wrong on the server. Its log has the details, under ${requestId}.`);
}

export const answerError: ErrorHandler<ApiEnv> = async (error, c) => {
  const { code, message, fields, status } = await explain(error, c.var);
  if (status >= 500) c.var.platform.log.error({ err: error, ...loggedRequest(c) }, "request failed");
  if (error instanceof TooManyRequests)
    c.header("Retry-After", String(Math.ceil((Date.parse(error.until) - Date.now()) / 1000)));
  return c.json({ error: { code, message, fields } } satisfies ErrorBody, status);
};
