import { URI } from "otpauth";
import { onTestFinished } from "vitest";
import { caller, PASSWORD, signUp } from "./account.ts";
import { mailServer } from "./mail-server.ts";
import { testServer } from "./server.ts";

/** Calls the server as a browser does, keeping the cookies that it is given. */
export function visitor(server, ownHeaders = {}) {
  const cookies = new Map();
  const headers = () => ({ ...ownHeaders, Cookie: [...cookies].map((pair) => pair.join("=")).join("; ") });
  function keep(response) {
    for (const [, name, value] of response.headers.getSetCookie().map((each) => /^([^=]+)=([^;]*)/.exec(each))) {
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return response;
  }
  const send = async (method, path, body?) => keep(await caller(server, headers()).send(method, path, body));
  const auth = (path, body = {}) => send("POST", `/api/auth/${path}`, body);

  return {
    send,
    auth,
    get: (path) => caller(server, headers()).get(path),
    /** Any address, such as a provider's. */
    fetch: async (url, init = {}) => keep(await fetch(url, { ...init, redirect: "manual", headers: headers() })),
    signIn: (email, password = PASSWORD) => auth("sign-in/email", { email, password }),
    /** The address that this browser is signed in as, if any. */
    who: async () => (await send("GET", "/account")).body.email,
  };
}

export async function signedInVisitor(server, email?) {
  const browser = visitor(server);
  const address = email ?? (await signUp(server)).email;
  await browser.signIn(address);
  return { ...browser, email: address };
}

export async function serverWithMail(settings = {}) {
  const mail = await mailServer();
  onTestFinished(mail.stop);
  return { ...(await testServer({ SMTP_URL: mail.url, ...settings })), mail };
}

/** Waits until no mail is queued, so that a test can say that none was sent. */
export async function mailSettled({ platform, mail }) {
  while (await platform.db.selectFrom("jobs").select("id").executeTakeFirst())
    await new Promise((resolve) => setTimeout(resolve, 20));
  return mail.received;
}

/** As if every session had been opened, and last used, this many minutes ago. */
export function ageSessions({ platform }, minutes, changes = {}) {
  const then = new Date(Date.now() - minutes * 60_000).toISOString();
  return platform.db
    .updateTable("session")
    .set({ createdAt: then, confirmedAt: null, ...changes })
    .execute();
}

/** Gives the backup codes, and `code(n)`: what the app shows `n` periods from now. */
export async function turnOnSecondFactor(browser, body = { password: PASSWORD }) {
  const { totpURI, backupCodes } = (await browser.auth("two-factor/enable", body)).body;
  const code = (periods = 0) => URI.parse(totpURI).generate({ timestamp: Date.now() + periods * 30_000 });
  await browser.auth("two-factor/verify-totp", { code: code() });
  return { code, backupCodes, totpURI };
}
