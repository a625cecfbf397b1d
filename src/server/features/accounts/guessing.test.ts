import { expect, test } from "vitest";
import { PASSWORD, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";
import { mailSettled, serverWithMail, signedInVisitor, visitor } from "../../testing/visitor.ts";

const STRANGER = "nobody@firm.example";

const from = (server, forwarded) => visitor(server, { "X-Forwarded-For": forwarded, "X-Muster-Caller": forwarded });
const times = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));
const tally = (responses) => [responses.filter(({ status }) => status !== 429).length, responses.length];

/** Without what differs between any two answers. */
const shapeOf = ({ status, headers, bytes }, email) => ({
  status,
  cookies: headers.getSetCookie().length,
  body: String(bytes)
    .replaceAll(email, "ADDRESS")
    .replace(/[0-9a-f]{8}-[0-9a-f-]{27}|\d{4}-\d\d-\d\dT[\d:.]+Z/g, ""),
});

test("no answer tells an address that has an account from one that has none", async () => {
  const server = await serverWithMail();
  const { email: known } = await signUp(server);
  const colleague = await signedInVisitor(server);

  for (const [path, fields, browser = visitor(server)] of [
    ["sign-in/email", { password: "a wrong password" }],
    ["request-password-reset"],
    ["send-verification-email"],
    ["email-otp/send-verification-otp"],
    ...Array(5).fill(["sign-in/email-otp", { otp: "12345678" }]),
    ["email-otp/request-email-change", {}, colleague],
    ...Array(5).fill(["email-otp/change-email", { otp: "12345678" }, colleague]),
    ["sign-up/email", { name: "Someone", password: PASSWORD }],
  ]) {
    const ask = async (email) => shapeOf(await browser.auth(path, { email, newEmail: email, ...fields }), email);
    const [ofKnown, ofStranger] = await Promise.all([ask(known), ask(STRANGER)]);
    expect.soft(ofKnown, path).toEqual(ofStranger);
    expect(ofKnown.status, path).not.toBe(429);
  }
});

test("ten wrong passwords shut one caller out of one account, even in a burst and whatever address it claims", async () => {
  const server = await testServer();
  const [{ email }, other] = [await signUp(server), await signUp(server)];

  const answers = await times(12, (index) => from(server, `203.0.113.${index}`).signIn(email, "a wrong password"));

  expect(tally(answers)).toEqual([10, 12]);
  const refused = await visitor(server).signIn(email);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
  expect((await visitor(server).signIn(other.email)).status).toBe(200);
});

test("behind a proxy only the address that the proxy saw counts, and a stranger cannot lock the owner out", async () => {
  const server = await serverWithMail({ TRUST_PROXY: "1" });
  const { email } = await signUp(server);
  const guess = (forwarded) => from(server, forwarded).auth("sign-in/email-otp", { email, otp: "12345678" });

  expect(tally(await times(12, (index) => guess(`198.51.100.${index}, 203.0.113.9`)))).toEqual([10, 12]);
  expect((await from(server, "203.0.113.10").signIn(email)).status).toBe(200);

  // Many machines together get a hundred tries an hour.
  expect(tally(await times(95, (index) => guess(`192.0.2.${index}`)))).toEqual([90, 95]);
});

test("guesses at reset links and second factors are limited by caller", async () => {
  const server = await testServer();
  const guess = (index) =>
    index % 2
      ? from(server, `203.0.113.${index}`).auth("reset-password", { token: `guess${index}`, newPassword: PASSWORD })
      : from(server, `203.0.113.${index}`).auth("two-factor/verify-totp", { code: "123456" });
  expect(tally(await times(33, guess))).toEqual([30, 33]);
});

test("one mailbox gets six account mails an hour, whoever asks", async () => {
  const server = await serverWithMail({ TRUST_PROXY: "1" });
  const { email } = await signUp(server);

  const ask = (index) => from(server, `203.0.113.${index}`).auth("request-password-reset", { email });

  expect(tally(await times(7, ask))).toEqual([5, 7]);
  expect(await mailSettled(server)).toHaveLength(5);
});

test("the library's routes that Muster does not use are not served", async () => {
  const browser = await signedInVisitor(await testServer());
  for (const path of ["organization/create", "update-user", "delete-user", "two-factor/get-totp-uri", "change-email"])
    expect((await browser.auth(path)).status, path).toBe(404);
  expect((await browser.send("GET", "/api/auth/list-sessions")).status).toBe(404);
});
