import { expect, test } from "vitest";
import { caller, REQUEST, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

async function site(settings) {
  const server = await testServer(settings);
  const owner = await signUp(server);
  const post = (path, body, forwardedFor) =>
    caller(server).send("POST", path, body, forwardedFor && { "X-Forwarded-For": forwardedFor });
  let count = 0;
  /** The status of a contact request from a mailbox that has not been used. */
  const writeFrom = async (forwardedFor) =>
    (await post("/contact", { ...REQUEST, email: `${count++}@x.example` }, forwardedFor)).status;
  return { server, post, writeFrom, stored: async () => (await owner.get("/inbox")).total };
}

test("the server applies the form's rules, in the form's words", async () => {
  const { post, stored } = await site();

  for (const body of [{}, { name: " a\n", email: "a@b", message: "too short  " }]) {
    expect((await post("/contact", body)).body.error.fields).toEqual({
      name: "Name must be at least 2 characters",
      email: "Please enter a valid email address",
      message: "Message must be at least 10 characters",
    });
  }
  expect((await post("/contact", { ...REQUEST, message: "x".repeat(20_001) })).body.error.message).toContain("20,000");
  expect(await stored()).toBe(0);
});

test("an address names exactly one mailbox", async () => {
  const { post } = await site();
  const statusOf = async (email) => (await post("/checklist", { email })).status;

  for (const email of [
    "a@x.example,b",
    "a,b@x.example",
    "a@x.example;b@x.example",
    "A <a@x.example>",
    "a@x.example\nBcc:b",
    "a%y.example@x.example",
    "a..b@x.example",
    "a@[127.0.0.1]",
    ["a@x.example"],
  ])
    expect(await statusOf(email), email).toBe(400);
  for (const email of ["o'neil+news@x.example", " José@bücher.example ", "first.last@a.b.example"])
    expect(await statusOf(email), email).toBe(201);
});

test("a robot that fills in the hidden field is thanked, and nothing is kept", async () => {
  const { post, stored } = await site();

  for (const path of ["/contact", "/checklist"]) {
    const [robot, person] = [
      await post(path, { ...REQUEST, website: "spam.example" }),
      await post(path, { ...REQUEST, website: "" }),
    ];
    expect([robot.status, robot.body]).toEqual([201, person.body]);
  }
  expect(await stored()).toBe(2);
});

test("one mailbox gets two checklists a day, however it is spelled and whoever asks", async () => {
  const { server, post, stored } = await site({ TRUST_PROXY: "1" });
  const spellings = ["sam@x.example", "SAM@X.example", "s.am@x.example", "sam+1@x.example", "sam@ｘ.example"];

  const answers = await Promise.all(spellings.map((email, index) => post("/checklist", { email }, `192.0.2.${index}`)));

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 429, 429, 429]);
  const { body, headers } = answers.find(({ status }) => status === 429);
  expect(body.error).toEqual({ code: "rate_limited", message: expect.stringContaining("2 per day") });
  expect(Number(headers.get("Retry-After"))).toBeGreaterThan(23 * 3600);
  expect(await stored()).toBe(2);

  await server.platform.db
    .updateTable("rate_limits")
    .set({ resets_at: new Date(0).toISOString() })
    .execute();
  expect((await post("/checklist", { email: spellings[0] })).status).toBe(201);
});

test("a caller is limited by its real address, whatever it claims", async () => {
  const { writeFrom } = await site();

  for (let host = 0; host < 20; host++) expect(await writeFrom(`192.0.2.${host}`)).toBe(201);

  expect(await writeFrom("192.0.2.99")).toBe(429);
});

test("behind a proxy each visitor has a limit of their own, and an IPv6 network is one visitor", async () => {
  const { writeFrom } = await site({ TRUST_PROXY: "1" });

  for (let host = 0; host < 20; host++) expect(await writeFrom(`192.0.2.${host}, 2001:db8::${host}`)).toBe(201);

  expect(await writeFrom("[2001:db8::ffff]:4711")).toBe(429);
  expect(await writeFrom("2001:db8:0:1::1")).toBe(201);
});

test("many machines together cannot have the checklist mailed in bulk", async () => {
  const { server, post } = await site({ TRUST_PROXY: "1" });
  // Only what the forms accept is in question here.
  await server.platform.jobs.stop();
  const ask = async (host) => (await post("/checklist", { email: `${host}@x.example` }, `192.0.2.${host}`)).status;

  for (let host = 0; host < 200; host++) expect(await ask(host)).toBe(201);

  expect(await ask(200)).toBe(429);
  expect((await post("/contact", REQUEST, "192.0.2.200")).status).toBe(201);
});
