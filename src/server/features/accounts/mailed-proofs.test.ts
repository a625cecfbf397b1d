import { readdirSync, readFileSync } from "node:fs";
import PostalMime from "postal-mime";
import { expect, test, vi } from "vitest";
import { PASSWORD, signUp } from "../../testing/account.ts";
import { takeMail } from "../../testing/mail-server.ts";
import { testServer } from "../../testing/server.ts";
import { mailSettled, serverWithMail, signedInVisitor, visitor } from "../../testing/visitor.ts";

const EMAIL = "lead@firm.example";
const NEW_PASSWORD = "a newer password";

const expireAll = ({ platform }) =>
  platform.db
    .updateTable("verification")
    .set({ expiresAt: new Date(0).toISOString() })
    .execute();

async function resetMail(server, email) {
  await visitor(server).auth("request-password-reset", { email });
  return takeMail(email, /new password/);
}

async function signInMail(server, email) {
  await visitor(server).auth("email-otp/send-verification-otp", { email });
  return takeMail(email, /^Sign in/);
}

test("with a mail server an account opens only once its address is confirmed, and the link can be sent again", async () => {
  const browser = visitor(await serverWithMail());
  await browser.auth("sign-up/email", { email: EMAIL, password: PASSWORD });
  await takeMail(EMAIL, /^Confirm/);
  expect((await browser.signIn(EMAIL)).body.code).toBe("EMAIL_NOT_VERIFIED");

  await browser.auth("send-verification-email", { email: EMAIL });
  const { token } = await takeMail(EMAIL, /^Confirm/);
  expect((await browser.send("GET", `/api/auth/verify-email?token=${token}x`)).status).toBe(401);
  const confirmed = await browser.send(
    "GET",
    `/api/auth/verify-email?token=${token}&callbackURL=https://other.example`,
  );

  expect(confirmed.status).toBe(200);
  expect(await browser.who()).toBeUndefined();
  await browser.signIn(EMAIL);
  expect(await browser.get("/account")).toMatchObject({ email: EMAIL, is_email_confirmed: true });
});

test("a reset link works once, ends every session and every other link, and tells the owner", async () => {
  const server = await serverWithMail();
  const open = await signedInVisitor(server);
  const [older, { token }] = [await resetMail(server, open.email), await resetMail(server, open.email)];
  const browser = visitor(server);
  const reset = async (token, newPassword) => (await browser.auth("reset-password", { token, newPassword })).status;

  expect(await reset(token, "short")).toBe(400);
  expect(await reset(token, NEW_PASSWORD)).toBe(200);

  expect([await reset(token, "a third password"), await reset(older.token, "a third password")]).toEqual([400, 400]);
  expect([await open.who(), await browser.who()]).toEqual([undefined, undefined]);
  expect((await browser.signIn(open.email)).status).toBe(401);
  expect((await browser.signIn(open.email, NEW_PASSWORD)).status).toBe(200);
  expect((await takeMail(open.email, /was changed/)).text).toContain("The password");
});

test("a mailed code signs in once, for its own address, and not after three wrong tries", async () => {
  const server = await serverWithMail();
  const [{ email }, other] = [await signUp(server), await signUp(server)];
  const use = async (otp, address = email) => {
    const browser = visitor(server);
    await browser.auth("sign-in/email-otp", { email: address, otp });
    return browser.who();
  };

  const { code } = await signInMail(server, email);
  expect(await use(code, other.email)).toBeUndefined();
  expect(await use(`${code.slice(0, 4)} ${code.slice(4)}`)).toBe(email);
  expect(await use(code)).toBeUndefined();

  const second = await signInMail(server, email);
  for (const wrong of ["0", "1", "2"]) await use(wrong);
  expect(await use(second.code)).toBeUndefined();
});

test("links and codes expire, and the database holds none that could be used", async () => {
  const server = await serverWithMail();
  const { email } = await signUp(server);
  await server.mail.stop();
  await visitor(server).auth("request-password-reset", { email });
  const queued = JSON.stringify(await server.platform.db.selectFrom("jobs").selectAll().execute());
  await server.mail.start();
  const [{ token }, { code }] = [await takeMail(email, /new password/), await signInMail(server, email)];

  const stored = queued + JSON.stringify(await server.platform.db.selectFrom("verification").selectAll().execute());
  expect(queued).toContain("mail-account");
  for (const secret of [token, code]) expect(stored).not.toContain(secret);

  await expireAll(server);
  expect((await visitor(server).auth("reset-password", { token, newPassword: NEW_PASSWORD })).status).toBe(400);
  expect((await visitor(server).auth("sign-in/email-otp", { email, otp: code })).status).toBe(400);
});

test("whoever registers someone else's address keeps no way in once its owner proves it", async () => {
  const server = await serverWithMail();
  const squatter = visitor(server);
  await squatter.auth("sign-up/email", { email: EMAIL, password: "the squatter's own" });

  const owner = visitor(server);
  await owner.auth("sign-in/email-otp", { email: EMAIL, otp: (await signInMail(server, EMAIL)).code });

  expect(await owner.who()).toBe(EMAIL);
  expect((await squatter.signIn(EMAIL, "the squatter's own")).status).toBe(401);
});

test("mailed links take their host from the settings, never from the request", async () => {
  const server = await serverWithMail({ PUBLIC_URL: "http://muster.example", TRUST_PROXY: "1" });
  const { email } = await signUp(server);
  const browser = visitor(server, { "X-Forwarded-Host": "other.example", Forwarded: "host=other.example" });
  const elsewhere = { redirectTo: "https://other.example", callbackURL: "https://other.example" };

  await browser.auth("request-password-reset", { email, ...elsewhere });
  await browser.auth("email-otp/send-verification-otp", { email, ...elsewhere });

  const mails = await mailSettled(server);
  expect(mails).toHaveLength(2);
  for (const { text } of mails) {
    expect(text).toContain("\nhttp://muster.example/auth/");
    expect(text).not.toContain("other.example");
  }
});

test.each([
  ["a laptop's console shows the link", {}, true],
  ["a server's console does not", { PUBLIC_URL: "http://muster.example" }, false],
])("with no mail server a reset goes to the outbox, and %s", async (_, settings, isShown) => {
  const server = await testServer(settings);
  const { email } = await signUp(server);
  const browser = visitor(server);
  await browser.auth("request-password-reset", { email });
  await vi.waitFor(() => expect(server.said.join("\n")).toContain(".eml"), 10_000);

  const outbox = `${server.platform.config.dataDir}/outbox`;
  const [file, ...others] = readdirSync(outbox);
  const token = /token=(\S+)/.exec((await PostalMime.parse(readFileSync(`${outbox}/${file}`))).text)[1];
  expect(others).toEqual([]);
  expect(server.said.join("\n").includes(token)).toBe(isShown);

  await browser.auth("reset-password", { token, newPassword: NEW_PASSWORD });
  await browser.signIn(email, NEW_PASSWORD);
  expect(await browser.get("/account")).toMatchObject({ email, is_email_confirmed: false });
  expect((await browser.auth("email-otp/send-verification-otp", { email })).body.error.message).toContain("SMTP_URL");
});
