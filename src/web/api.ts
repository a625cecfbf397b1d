import { type ClientResponse, hc } from "hono/client";
import { WORKSPACE_HEADER } from "../model/account.ts";
import type { ErrorBody } from "../model/fields.ts";
// biome-ignore lint/style/noRestrictedImports: only the type, which makes every call below checked against the server
import type { Api } from "../server/api.ts";
import { fetchPatiently } from "./retry.ts";
import { inSession } from "./session-state.ts";

export class ApiError extends Error {
  constructor(
    /** 0 when no answer came. */
    readonly status: number,
    message: string,
    readonly code = "",
    /** What is wrong with each field, by its path. */
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, status: number) => error instanceof ApiError && error.status === status;
export const unreachable = () =>
  new ApiError(0, "Muster's server cannot be reached. Check that it is running, then try again.");

export function errorFrom(status: number, body: (Partial<ErrorBody> & { message?: string }) | null): ApiError {
  return new ApiError(
    status,
    body?.error?.message ?? body?.message ?? `The server answered with status ${status}.`,
    body?.error?.code,
    body?.error?.fields,
  );
}

/** Each tab names its own workspace, so that two tabs cannot misdirect each other. */
export const workspaceHeaders: Record<string, string> = {};

export function setWorkspace(id: string | undefined): void {
  if (id) workspaceHeaders[WORKSPACE_HEADER] = id;
  else delete workspaceHeaders[WORKSPACE_HEADER];
}

/** In place of `fetch`, for the API. It outlasts a fault on the way and a session that expires. */
export const fetchApi = (path: string, init: RequestInit = {}) =>
  inSession(init.method ?? "GET", path, () => fetchPatiently(path, init));

export const api = hc<Api>("/api/v1", { headers: () => workspaceHeaders, fetch: fetchApi as typeof fetch });

/** The response, if it is a success. Anything else is thrown as an `ApiError`. */
export async function succeeded<Answer extends Pick<Response, "ok" | "status" | "json">>(
  request: Promise<Answer>,
): Promise<Answer> {
  const response = await request.catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw errorFrom(response.status, await response.json().catch(() => null));
  return response;
}

type Success<Answer> =
  Answer extends ClientResponse<infer Body, infer Status, string>
    ? Status extends 200 | 201 | 202
      ? Body
      : never
    : never;

export async function bodyOf<Answer extends ClientResponse<unknown, number, string>>(
  request: Promise<Answer>,
): Promise<Success<Answer>> {
  return (await (await succeeded(request)).json()) as Success<Answer>;
}
