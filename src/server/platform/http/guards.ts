import { isIP } from "node:net";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../../../model/limits.ts";
import { AppError } from "../errors.ts";
import { type Guard, isRead } from "./api.ts";

/** DNS rebinding points a stranger's domain at this machine. Their name in the Host header gives it away. */
export const refuseUnknownHosts: Guard = (c, next) => {
  const { hostname } = new URL(c.req.url);
  const isKnown =
    hostname === "localhost" ||
    isIP(hostname.replace(/^\[|\]$/g, "")) !== 0 ||
    hostname === c.var.platform.config.publicUrl?.hostname;
  if (isKnown) return next();
  throw new AppError(
    "unknown_host",
    `Muster does not answer to "${hostname}". To allow it, set PUBLIC_URL to that address.`,
  );
};

/** A sign-in provider sends its user back, and a manual links to the API's description. */
const LINKED_FROM_ELSEWHERE = /^\/api\/(auth\/|v1\/openapi\.json$)/;

/**
 * Browsers name the page's origin on every write, and say of a read whether another site led to it.
 * Scripts do neither, and carry no one else's cookies.
 */
export const refuseOtherSites: Guard = (c, next) => {
  const origin = c.req.header("Origin");
  const isOurs = origin === new URL(c.req.url).origin || origin === c.var.platform.config.publicUrl?.origin;
  const isLedHere = ["cross-site", "same-site"].includes(c.req.header("Sec-Fetch-Site") ?? "");
  if (isRead(c.req.method) && (!isLedHere || LINKED_FROM_ELSEWHERE.test(c.req.path))) return next();
  if (!isLedHere && (origin === undefined || isOurs)) return next();
  throw new AppError(
    "forbidden",
    "This request came from another site. If that is Muster's own address, set PUBLIC_URL to it.",
  );
};

function refuseLargeBody(): never {
  throw new AppError("too_large", `The request is larger than the ${LIMITS.jsonBodyBytes / 2 ** 20} MB limit.`);
}
const limitStreamedBody = bodyLimit({ maxSize: LIMITS.jsonBodyBytes, onError: refuseLargeBody });

const UPLOADS = [
  "projects/[^/]+/documents",
  "clients/import",
  "workspace/logo",
  "site/founders/[^/]+/photo",
  "clients/[^/]+/questionnaire/workbook",
  "reports/threatcaptain/read",
  "exercises/steps/read",
  "(clients|exercises|runs)/[^/]+/issued-reports/[^/]+",
];
const UPLOAD_PATHS = new RegExp(`^/api/v1/(${UPLOADS.join("|")})$`);

export const limitBodies: Guard = (c, next) => {
  // Uploads are streamed to disk under a limit of their own.
  if (UPLOAD_PATHS.test(c.req.path)) return next();
  if (c.req.header("Transfer-Encoding")) return limitStreamedBody(c, next);
  // A body that was never opened can be skipped, which keeps the connection fit for the next request.
  return Number(c.req.header("Content-Length")) > LIMITS.jsonBodyBytes ? refuseLargeBody() : next();
};
