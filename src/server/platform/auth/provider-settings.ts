import { z } from "zod";
import { isLoopback, parseSettings } from "../settings.ts";

const ISSUER_RULE = "must be the provider's https address, such as https://accounts.google.com";
const NEEDED = "must be set for single sign-on";
const NAMES: Record<string, string> = { "accounts.google.com": "Google", "login.microsoftonline.com": "Microsoft" };

const issuerUrl = z
  .url({ protocol: /^https?$/, error: ISSUER_RULE, abort: true })
  .refine((url) => url.startsWith("https:") || isLoopback(new URL(url).hostname), ISSUER_RULE)
  // Entra's shared addresses publish no issuer that a token could be checked against.
  .refine(
    (url) => !/microsoftonline\.com\/(common|organizations|consumers)\b/.test(url),
    "must name your tenant: https://login.microsoftonline.com/TENANT-ID/v2.0",
  )
  .transform((url) => url.replace(/\/(\.well-known\/openid-configuration)?$/, ""));

/** One provider from the settings that start with OIDC_, and more from OIDC_2_, OIDC_3_ and so on. */
export function readProviders(env: NodeJS.ProcessEnv) {
  const prefixes = Object.keys(env).flatMap((name) =>
    env[name] ? (/^OIDC(_\d)?(?=_(ISSUER|CLIENT_ID|CLIENT_SECRET)$)/.exec(name)?.[0] ?? []) : [],
  );
  return [...new Set(prefixes)].sort().map((prefix) => {
    const required = (name: string, schema: z.ZodType<string> = z.string(NEEDED)) =>
      parseSettings(z.object({ [`${prefix}_${name}`]: schema }), env)[`${prefix}_${name}`] as string;
    const issuer = required("ISSUER", issuerUrl);
    return {
      id: prefix.toLowerCase().replace("_", "-"),
      name: env[`${prefix}_NAME`] || (NAMES[new URL(issuer).hostname] ?? "Single Sign-On"),
      issuer,
      clientId: required("CLIENT_ID"),
      clientSecret: required("CLIENT_SECRET"),
    };
  });
}
