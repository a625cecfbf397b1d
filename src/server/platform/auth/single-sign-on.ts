import { randomUUID } from "node:crypto";
import { getCurrentAuthEndpointContext } from "@better-auth/core/context";
import { type GenericOAuthConfig, genericOAuth } from "better-auth/plugins/generic-oauth";
import { originOf } from "../config.ts";
import type { AuthParts } from "./auth.ts";
import { userName } from "./user-name.ts";

function settingsOf({ config, gate }: AuthParts): GenericOAuthConfig[] {
  // Asked here, because the library's own check runs inside a transaction, where the gate cannot query.
  async function mayJoin(email: string): Promise<boolean> {
    const { headers = new Headers() } = getCurrentAuthEndpointContext();
    return !(await gate.refusalFor({ headers, email, isEmailVerified: true }));
  }

  return config.providers.map(({ id, issuer, clientId, clientSecret }) => ({
    providerId: id,
    clientId,
    clientSecret,
    discoveryUrl: `${issuer}/.well-known/openid-configuration`,
    // The port may not be known until the server listens.
    get redirectURI() {
      return `${originOf(config)}/api/auth/callback/${id}`;
    },
    authentication: "basic",
    scopes: ["openid", "email", "profile"],
    requireIdTokenVerification: true,
    disableProviderLogout: true,
    // If the setting is pointed at another provider, its people must not inherit the old one's links.
    accountSubject: ({ profile }) => `${issuer} ${profile.sub}`,
    async mapProfileToUser(profile) {
      const email = String(profile.email ?? "").toLowerCase();
      // Entra has no email_verified. Its xms_edov says that the address's domain is proved to be the tenant's.
      const isProved = profile.emailVerified === true || [true, "1", "true"].includes(profile.xms_edov as string);
      if (email && isProved && (await mayJoin(email)))
        return { email, emailVerified: true, name: userName(profile.name, email), image: undefined };
      // An address that no account has: this person gets in by a link that they made earlier, or not at all.
      return { email: `${randomUUID()}@unproved.invalid`, emailVerified: false };
    },
  }));
}

export function singleSignOn(parts: AuthParts) {
  const settings = settingsOf(parts);
  return {
    ...genericOAuth({ config: settings }),
    // The library would ask each provider for its details at start, with no time limit and every sign-in waiting.
    // Marked as pending, a provider is asked when it is first used.
    init: () => ({
      context: { genericOAuthPendingDiscovery: new Map(settings.map((each) => [each.providerId, each])) },
    }),
  };
}
