import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Config } from "../config.ts";
import type { ApiEnv } from "./api.ts";

const POLICY = [
  "default-src 'self'",
  // Dialogs and toasts add style elements as they open.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** Written after the handler has run, since only a public page that plays the firm's own video may reach outside. */
export const contentSecurityPolicy: MiddlewareHandler<ApiEnv> = async (c, next) => {
  await next();
  const { mediaSource } = c.var;
  c.header("Content-Security-Policy", mediaSource ? `${POLICY}; media-src 'self' ${mediaSource}` : POLICY);
};

export const securityHeaders = ({ publicUrl }: Config) =>
  secureHeaders({
    referrerPolicy: "same-origin",
    strictTransportSecurity: publicUrl?.protocol === "https:" && "max-age=15552000",
  });
