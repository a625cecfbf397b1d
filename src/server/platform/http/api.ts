import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import type { Account } from "../../../model/account.ts";
import type { ScriptRole } from "../../../model/api-key.ts";
import { errorBody, id } from "../../../model/fields.ts";
import type { Db } from "../database/tables.ts";
import { AppError } from "../errors.ts";
import type { Platform } from "../platform.ts";

/** Who is acting, and in which workspace. Every query takes one and filters by it. */
export interface Scope {
  db: Db;
  workspaceId: string;
  userId: string;
}

/** Who has signed in, or whose key a script holds. */
export interface Caller {
  user: Account["user"];
  /** Absent for a script. `confirmedAt` is when the user last proved who they are. */
  session?: { id: string; confirmedAt: Date };
  /** What a key or a token is bound to. A token's `key` is the one that it came from. */
  script?: { via: "api-key" | "token"; workspaceId: string; role: ScriptRole; key?: { id: string; name: string } };
}

export interface ApiEnv {
  Variables: {
    platform: Platform;
    requestId: string;
    caller: Caller;
    account: Account;
    scope: Scope;
    /** Where else this answer may load video from, as its content security policy spells it. */
    mediaSource?: string;
  };
}

export type Guard = MiddlewareHandler<ApiEnv>;

export const isRead = (method: string) => ["GET", "HEAD", "OPTIONS"].includes(method);

export function createApi() {
  return new OpenAPIHono<ApiEnv>({
    defaultHook(result) {
      if (result.success) return;
      if (result.target === "param") throw new AppError("not_found", "Not found");
      throw invalidInput(result.error.issues);
    },
  });
}

export function invalidInput(issues: Pick<z.core.$ZodIssue, "path" | "message">[]): AppError {
  const fields = new Map<string, string>();
  for (const { path, message } of issues.slice(0, 50)) {
    if (!fields.has(path.join("."))) fields.set(path.join("."), message);
  }
  // Our own messages are sentences that name their field. Zod's are neither.
  const sentences = [...fields].map(([path, message]) =>
    message.endsWith(".") ? message : `${path || "The request"}: ${message}.`,
  );
  return new AppError("invalid", [...new Set(sentences)].slice(0, 5).join(" "), Object.fromEntries(fields));
}

export const byId = z.object({ id });

export const json = <Schema extends z.ZodType>(schema: Schema, description: string) => ({
  description,
  content: { "application/json": { schema } },
});

export const jsonBody = <Schema extends z.ZodType>(schema: Schema) => ({
  required: true,
  content: { "application/json": { schema } },
});

export const BINARY = { type: "string", format: "binary" } as const;

/** Described without Zod, whose validator would read the whole file into memory. */
export const fileBody = () => ({
  required: true,
  content: {
    "multipart/form-data": { schema: { type: "object" as const, required: ["file"], properties: { file: BINARY } } },
  },
});

/** For a route that no key or token may call: it needs a session, or an owner, which a script never is. */
export const sessionOnly: Pick<RouteConfig, "security"> = { security: [{ session: [] }] };

export const failures = { "4XX": json(errorBody, "What was wrong with the request") };
export const download = { 200: { description: "The file", content: { "*/*": { schema: BINARY } } }, ...failures };
export const deleted = { 204: { description: "Deleted" }, ...failures };
