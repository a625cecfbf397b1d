import { secureHeaders } from "hono/secure-headers";
import type { Config } from "../config.ts";
import type { Guard } from "./api.ts";

const NOTHING = ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"];

const PAGE = [
  ...NOTHING,
  "script-src 'self'",
  // Dialogs and toasts add style elements as they open. A style can load nothing from elsewhere.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
];

/** Written after the handler has run, since only a public page that plays the firm's own video may reach outside. */
export const contentSecurityPolicy: Guard = async (c, next) => {
  await next();
  const media = ["media-src 'self'", c.var.mediaSource].filter(Boolean).join(" ");
  const policy = c.req.path.startsWith("/api/") ? [...NOTHING, "form-action 'none'"] : [...PAGE, media];
  // Not `c.header`, which by now would turn the finished answer into a stream.
  c.res.headers.set("Content-Security-Policy", policy.join("; "));
};

/** Afterwards too, or it would be missing from an answer that a library made. */
export const neverCached: Guard = async (c, next) => {
  await next();
  c.res.headers.set("Cache-Control", "no-store");
};

export const securityHeaders = ({ publicUrl }: Config) =>
  secureHeaders({
    referrerPolicy: "same-origin",
    xFrameOptions: "DENY",
    permissionsPolicy: { camera: [], microphone: [], geolocation: [], payment: [], usb: [] },
    strictTransportSecurity: publicUrl?.protocol === "https:" && "max-age=31536000",
  });
