import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import MemoryAdapter from "oidc-provider/lib/adapters/memory_adapter.js";

const CLIENT = { client_id: "muster", client_secret: "a secret of the provider's" };
const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
<form method="post"><label>Login <input name="login"></label><button>Continue</button></form>`;

/** A real OpenID Connect provider on loopback. `people` maps a login to its claims; any other login is refused. */
export async function identityProvider() {
  const http = createServer();
  await once(http.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const people = {};

  /** Once Muster is listening, so that its exact address can be registered. */
  function serve(origin) {
    const provider = new Provider(issuer, {
      // Its default, named so that it does not warn.
      adapter: (name) => new MemoryAdapter(name),
      clients: [{ ...CLIENT, redirect_uris: [`${origin}/api/auth/callback/oidc`] }],
      jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["a cookie key"] },
      claims: { email: ["email", "email_verified", "xms_edov"], profile: ["name"] },
      // As Google and Entra do.
      conformIdTokenClaims: false,
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
    });
    const callback = provider.callback();
    http.on("request", async (request, response) => {
      if (!request.url.startsWith("/interaction/")) return callback(request, response);
      if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(FORM);
      const accountId = new URLSearchParams(await text(request)).get("login");
      if (!people[accountId]) return provider.interactionFinished(request, response, { error: "access_denied" });
      const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope("openid email profile");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      await provider.interactionFinished(request, response, result);
    });
  }

  return {
    people,
    serve,
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: "Company Login",
    },
    stop: () => new Promise((resolve) => http.close(resolve).closeAllConnections()),
  };
}
