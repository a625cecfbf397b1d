import { URI } from "otpauth";
import { expect, test } from "vitest";
import { PASSWORD } from "../../testing/account.ts";
import { takeMail } from "../../testing/mail-server.ts";
import { testServer } from "../../testing/server.ts";
import { serverWithMail, signedInVisitor, turnOnSecondFactor, visitor } from "../../testing/visitor.ts";
import { resetPassword } from "./reset-password.ts";

/** A fresh browser that has given the password, and then `code`. */
async function signInWith(server, email, way, code) {
  const browser = visitor(server);
  await browser.signIn(email);
  await browser.auth(`two-factor/verify-${way}`, { code });
  return browser.who();
}

test("it is on only after its first code, which signs out every other session", async () => {
  const server = await testServer();
  const browser = await signedInVisitor(server);
  const other = await signedInVisitor(server, browser.email);

  expect((await browser.auth("two-factor/enable", { password: "a wrong password" })).status).toBe(400);
  expect((await browser.auth("two-factor/enable")).status).toBe(400);
  await browser.auth("two-factor/enable", { password: PASSWORD });
  await browser.auth("two-factor/verify-totp", { code: "000000" });
  expect(await other.get("/account")).toMatchObject({ two_factor: null });

  await turnOnSecondFactor(browser);
  expect(await browser.get("/account")).toMatchObject({ two_factor: { backup_codes_left: 10 } });
  expect(await other.who()).toBeUndefined();
});

test("a password, a mailed code and a password reset each stop at the second factor", async () => {
  const server = await serverWithMail();
  const owner = await signedInVisitor(server);
  const { email } = owner;
  const { backupCodes } = await turnOnSecondFactor(owner);

  for (const begin of [
    (browser) => browser.signIn(email),
    async (browser) => {
      await browser.auth("email-otp/send-verification-otp", { email });
      return browser.auth("sign-in/email-otp", { email, otp: (await takeMail(email, /^Sign in/)).code });
    },
    async (browser) => {
      await browser.auth("request-password-reset", { email });
      const { token } = await takeMail(email, /new password/);
      await browser.auth("reset-password", { token, newPassword: "a newer password" });
      return browser.signIn(email, "a newer password");
    },
  ]) {
    const browser = visitor(server);
    const { body } = await begin(browser);
    expect(body).toMatchObject({ twoFactorRedirect: true });
    expect(body.token).toBeUndefined();
    expect(await browser.who()).toBeUndefined();

    // The library could be asked not to ask again on this browser.
    await browser.auth("two-factor/verify-backup-code", { code: backupCodes.pop(), trustDevice: true });
    expect(await browser.who()).toBe(email);
    await browser.auth("sign-out");
    await browser.signIn(email);
    expect(await browser.who()).toBeUndefined();
  }
});

test("each code works once, only near its time, and never without the first factor", async () => {
  const server = await testServer();
  const owner = await signedInVisitor(server);
  const { code, backupCodes } = await turnOnSecondFactor(owner);
  const attempt = (way, given) => signInWith(server, owner.email, way, given);
  const next = code(1);

  expect((await visitor(server).auth("two-factor/verify-totp", { code: next })).status).toBe(401);
  expect(await attempt("totp", code(-3))).toBeUndefined();
  expect(await attempt("totp", `${next.slice(0, 3)} ${next.slice(3)}`)).toBe(owner.email);
  expect(await attempt("totp", next)).toBeUndefined();
  expect(await attempt("backup-code", backupCodes[0].toUpperCase().replace("-", ""))).toBe(owner.email);
  expect(await attempt("backup-code", backupCodes[0])).toBeUndefined();

  await owner.auth("two-factor/generate-backup-codes", { password: PASSWORD });
  expect(await attempt("backup-code", backupCodes[1])).toBeUndefined();
});

test("wrong codes lock the second factor, from however many callers they come", async () => {
  const server = await testServer({ TRUST_PROXY: "1" });
  const owner = await signedInVisitor(server);
  const { code } = await turnOnSecondFactor(owner);

  for (const caller of [1, 2, 3]) {
    const browser = visitor(server, { "X-Forwarded-For": `203.0.113.${caller}` });
    await browser.signIn(owner.email);
    for (const guess of [1, 2, 3, 4]) await browser.auth("two-factor/verify-totp", { code: `0000${caller}${guess}` });
  }

  expect(await signInWith(server, owner.email, "totp", code(1))).toBeUndefined();
});

test("its key and backup codes are stored encrypted, and the password as a salted hash", async () => {
  const server = await testServer();
  const { totpURI, backupCodes } = await turnOnSecondFactor(await signedInVisitor(server));
  await signedInVisitor(server);
  const { db } = server.platform;
  const [{ secret, backupCodes: storedCodes }] = await db.selectFrom("twoFactor").selectAll().execute();
  const [first, second] = await db.selectFrom("account").select("password").execute();
  const key = URI.parse(totpURI).secret;

  for (const plain of [key.base32, key.utf8, key.hex, ...backupCodes])
    expect(secret + storedCodes).not.toContain(plain);
  expect(first.password).toMatch(/^[0-9a-f]{32}:[0-9a-f]{128}$/);
  expect(first.password).not.toBe(second.password);
});

test("setting it up again cannot replace a key that is in use", async () => {
  const server = await testServer();
  const owner = await signedInVisitor(server);
  const { code } = await turnOnSecondFactor(owner);

  expect((await owner.auth("two-factor/enable", { password: PASSWORD })).status).toBeGreaterThanOrEqual(400);
  expect(await signInWith(server, owner.email, "totp", code(1))).toBe(owner.email);
});

test("it cannot be turned off while a workspace requires it", async () => {
  const server = await testServer();
  const owner = await signedInVisitor(server);
  await turnOnSecondFactor(owner);
  const turnOff = () => owner.auth("two-factor/disable", { password: PASSWORD });

  await owner.send("PUT", "/workspace/two-factor", { required: true });
  expect((await turnOff()).body.error.message).toContain("is required in");
  await owner.send("PUT", "/workspace/two-factor", { required: false });
  expect((await turnOff()).status).toBe(200);

  expect(await (await signedInVisitor(server, owner.email)).who()).toBe(owner.email);
});

test("the operator's reset keeps it, unless told to remove it", async () => {
  const server = await testServer();
  const owner = await signedInVisitor(server);
  await turnOnSecondFactor(owner);
  const browser = visitor(server);

  await browser.signIn(owner.email, await resetPassword(server.platform, owner.email));
  expect([await browser.who(), await owner.who()]).toEqual([undefined, undefined]);

  await browser.signIn(owner.email, await resetPassword(server.platform, owner.email, { removeSecondFactor: true }));
  expect(await browser.get("/account")).toMatchObject({ two_factor: null });
});
