import { readFileSync } from "node:fs";
import PostalMime from "postal-mime";
import { expect, onTestFinished, test } from "vitest";
import { caller, REQUEST, signUp } from "../../testing/account.ts";
import { mailServer } from "../../testing/mail-server.ts";
import { freshSettings, testServer } from "../../testing/server.ts";
import { serverProcess } from "../../testing/server-process.ts";

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const newest = async (owner) => (await owner.get("/inbox")).items[0];

async function firmWithMail() {
  const mail = await mailServer();
  onTestFinished(mail.stop);
  const server = await testServer({ SMTP_URL: mail.url });
  return { mail, server, owner: await signUp(server), visitor: caller(server) };
}

test("a contact request is stored, counted as unread, and mailed to the firm", async () => {
  const { mail, owner, visitor } = await firmWithMail();

  await visitor.create("/contact", REQUEST);
  await eventually(() => newest(owner)).toMatchObject({ ...REQUEST, kind: "contact", mail_status: "sent" });
  await owner.patch("/site", { contact_email: "hello@firm.example" });
  await visitor.create("/contact", { ...REQUEST, company: "", phone: undefined });
  await eventually(() => newest(owner)).toMatchObject({ company: null, phone: null, mail_status: "sent" });

  expect(mail.received.map(({ recipients }) => recipients)).toEqual([[owner.email], ["hello@firm.example"]]);
  expect(mail.received[0]).toMatchObject({
    from: { name: "Muster", address: "office@firm.example" },
    replyTo: [{ name: REQUEST.name, address: REQUEST.email }],
    subject: `Contact request from ${REQUEST.name}, ${REQUEST.company}`,
    text: expect.stringContaining(`Phone: ${REQUEST.phone}\n\nMessage:\n${REQUEST.message}`),
  });
  expect(await owner.get("/inbox/summary")).toEqual({
    unread: 2,
    has_mail_server: true,
    mail_waiting: 0,
    mail_error: null,
  });

  const { id } = await newest(owner);
  expect(await owner.patch(`/inbox/${id}`, { handled: true })).toMatchObject({ read: true, handled: true });
  expect((await owner.get("/inbox/summary")).unread).toBe(1);
  expect((await owner.get("/inbox?handled=false&q=larkfield")).items).toMatchObject([{ company: REQUEST.company }]);
  expect((await owner.send("POST", `/inbox/${id}/mail`)).status).toBe(409);
});

test("what a visitor types stays text in the mail's headers and body", async () => {
  const { mail, owner, visitor } = await firmWithMail();
  const message = "<script>alert(1)</script>\r\n.\r\nRCPT TO:<other@elsewhere.example>\nZażółć 🙂\0";

  await visitor.create("/contact", {
    name: 'Eve" <other@elsewhere.example>,\r\nBcc: other@elsewhere.example',
    company: "=?UTF-8?B?VXJnZW50?=",
    email: REQUEST.email,
    message,
  });
  await eventually(() => mail.received).toHaveLength(1);

  const [{ recipients, bcc, html, replyTo, subject, text }] = mail.received;
  expect({ recipients, bcc, html }).toEqual({ recipients: [owner.email] });
  expect(replyTo).toEqual([
    { name: 'Eve" <other@elsewhere.example>, Bcc: other@elsewhere.example', address: REQUEST.email },
  ]);
  expect(subject).toContain("VXJnZW50");
  expect(text).toContain("<script>alert(1)</script>\n.\nRCPT TO:<other@elsewhere.example>\nZażółć 🙂");
});

test("the checklist is mailed as a PDF in the firm's name, and the lead is kept", async () => {
  const { mail, owner, visitor } = await firmWithMail();
  await owner.patch("/workspace", { name: "Harbor Risk" });

  expect(await visitor.create("/checklist", { email: REQUEST.email })).toEqual({ mailed: true, url: "/checklist.pdf" });

  await eventually(() => newest(owner)).toMatchObject({ kind: "checklist", email: REQUEST.email, mail_status: "sent" });
  expect(mail.received).toMatchObject([{ recipients: [REQUEST.email], from: { name: "Harbor Risk" } }]);
  const [{ mimeType, content }] = mail.received[0].attachments;
  expect(mimeType).toBe("application/pdf");
  expect(Buffer.from(content).equals((await visitor.open("/checklist.pdf")).bytes)).toBe(true);
});

test("a mail outage shows in the Inbox, and loses nothing even across a crash", async () => {
  const mail = await mailServer();
  const server = await serverProcess({ ...(await freshSettings()), SMTP_URL: mail.url });
  onTestFinished(() => server.stop());
  const owner = await signUp(server);
  await mail.stop();

  await caller(server).create("/contact", REQUEST);
  await eventually(() => owner.get("/inbox/summary")).toMatchObject({
    mail_waiting: 1,
    mail_error: expect.stringContaining("ECONNREFUSED"),
  });
  await server.stop("SIGKILL");
  await mail.start();
  onTestFinished(mail.stop);
  await server.start();

  await eventually(() => newest(owner)).toMatchObject({
    message: REQUEST.message,
    mail_status: "sent",
    mail_error: null,
  });
  expect(mail.received).toHaveLength(1);
});

test("an unknown mailbox is given up at once, a refusal of the sender is not, and either can be tried again", async () => {
  const { mail, owner, visitor } = await firmWithMail();
  mail.refusals = { "gone@x.example": [550, "5.1.1 No such user"], "far@x.example": [550, "5.7.1 Relaying denied"] };

  await visitor.create("/checklist", { email: "far@x.example" });
  await eventually(() => newest(owner)).toMatchObject({ mail_status: "retrying" });
  await visitor.create("/checklist", { email: "gone@x.example" });
  await eventually(() => newest(owner)).toMatchObject({
    mail_status: "failed",
    mail_error: expect.stringContaining("No such user"),
  });

  mail.refusals = {};
  for (const { id } of (await owner.get("/inbox")).items) await owner.send("POST", `/inbox/${id}/mail`);
  await eventually(async () => (await owner.get("/inbox")).items.map((each) => each.mail_status)).toEqual([
    "sent",
    "sent",
  ]);
  expect(mail.received).toHaveLength(2);
});

test("a mistyped contact address raises the alarm, and the mail goes once it is corrected", async () => {
  const { mail, owner, visitor } = await firmWithMail();
  mail.refusals = { "helo@firm.example": [550, "5.1.1 No such user"] };
  await owner.patch("/site", { contact_email: "helo@firm.example" });

  await visitor.create("/contact", REQUEST);
  await eventually(() => owner.get("/inbox/summary")).toMatchObject({ mail_waiting: 1 });
  await owner.patch("/site", { contact_email: "hello@firm.example" });

  await eventually(() => mail.received).toMatchObject([{ recipients: ["hello@firm.example"] }]);
});

test("with no mail server, mail goes to the outbox and is never called sent", async () => {
  const server = await testServer();
  // Before there is any account.
  expect(await caller(server).create("/checklist", { email: REQUEST.email })).toMatchObject({ mailed: false });
  const owner = await signUp(server);

  await eventually(() => newest(owner)).toMatchObject({ mail_status: "outbox" });
  const [{ id }, [file]] = [await newest(owner), server.storedFiles()];
  expect(server.said.at(-1)).toContain(`not sent: ${file}`);
  for (const bytes of [readFileSync(file), (await owner.send("GET", `/inbox/${id}/mail`)).bytes]) {
    expect(await PostalMime.parse(bytes)).toMatchObject({
      to: [{ address: REQUEST.email }],
      attachments: [{ mimeType: "application/pdf" }],
    });
  }
  expect((await owner.send("POST", `/inbox/${id}/mail`)).body.error.message).toContain("SMTP_URL");

  await owner.remove(`/inbox/${id}`);
  expect([(await owner.get("/inbox")).total, server.storedFiles()]).toEqual([0, []]);
});

test("a request becomes one client, however often it is asked, and never alters an existing one", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  async function clientFrom(path, request, kind?) {
    await caller(server).create(path, request);
    const { id } = await newest(owner);
    const [first, second] = await Promise.all([1, 2].map(() => owner.send("POST", `/inbox/${id}/client`, kind)));
    expect(second.body).toEqual(first.body);
    expect(await owner.get(`/inbox/${id}`)).toMatchObject({ handled: true, client_id: first.body.id });
    return first.body;
  }

  const client = await clientFrom("/contact", REQUEST, { industry: "Healthcare", size: "Mid-size" });
  expect(client).toMatchObject({
    industry: "Healthcare",
    size: "Mid-size",
    name: REQUEST.company,
    contact_name: REQUEST.name,
    contact_email: REQUEST.email,
    contact_phone: REQUEST.phone,
  });
  expect(
    await clientFrom("/contact", { ...REQUEST, email: "impostor@elsewhere.example" }, { industry: "Retail" }),
  ).toEqual(client);
  expect(await clientFrom("/contact", { ...REQUEST, company: "-", phone: "n/a" })).toMatchObject({
    name: REQUEST.name,
    industry: "Other",
    contact_phone: null,
  });
  expect(await clientFrom("/checklist", { email: "a@shop.example" })).toMatchObject({ name: "a@shop.example" });

  await owner.remove(`/clients/${client.id}`);
  expect((await owner.get("/inbox?sort=created_at")).items[0]).toMatchObject({ client_id: null });
});
