import { expect, onTestFinished, test } from "vitest";
import { CLINIC, guestOf, PUBLIC, signUp } from "../../testing/account.ts";
import { mailServer } from "../../testing/mail-server.ts";
import { testServer } from "../../testing/server.ts";

async function questionnaireOn(settings) {
  const server = await testServer(settings);
  const owner = await signUp(server);
  return { server, owner, path: `/clients/${(await owner.addClient()).id}/questionnaire` };
}

test("a laptop offers no link that a client could not open", async () => {
  const { owner, path } = await questionnaireOn({});
  expect(await owner.get(path)).toMatchObject({ can_link: false, can_mail: false });
  expect((await owner.send("POST", `${path}/link`, {})).body.error.message).toContain("PUBLIC_URL");
});

test("a link's holder answers with no account, and sees nothing but the questionnaire", async () => {
  const { server, owner, path } = await questionnaireOn(PUBLIC);
  const link = await owner.create(`${path}/link`, { days: 3 });
  const guest = guestOf(server, link);

  await guest.patch("/questionnaire", { answers: { backups: { answer: "no" } } });
  const { body } = await guest.send("POST", "/questionnaire/finish");

  expect(link).toMatchObject({
    url: expect.stringMatching(/^http:\/\/muster\.example\/questionnaire#[\w-]{32}$/),
    mailed: false,
  });
  expect(Object.keys(body).sort()).toEqual(["answers", "client_name", "expires_at", "finished_at", "firm"]);
  expect(await owner.get(path)).toMatchObject({
    answers: { backups: { answer: "no", answered_by: "link" } },
    link: { expires_at: link.expires_at, finished_at: expect.any(String) },
  });
  expect((await owner.get("/findings")).total).toBe(1);
  const stored = await server.platform.db.selectFrom("questionnaire_links").selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(link.url.split("#")[1]);
});

test("a link stops working when it is replaced, closed or out of date", async () => {
  const { server, owner, path } = await questionnaireOn(PUBLIC);
  const statusOf = async (link) => (await guestOf(server, link).send("GET", "/questionnaire")).status;
  const [first, second] = [await owner.create(`${path}/link`, {}), await owner.create(`${path}/link`, {})];

  expect([await statusOf(first), await statusOf(second)]).toEqual([401, 200]);
  await owner.remove(`${path}/link`);
  expect(await statusOf(second)).toBe(401);

  const third = await owner.create(`${path}/link`, {});
  await server.platform.db.updateTable("questionnaire_links").set({ expires_at: "2020-01-01T00:00:00.000Z" }).execute();
  expect(await statusOf(third)).toBe(401);
});

test("a link is mailed, and a mail that fails still hands over the link", async () => {
  const mail = await mailServer();
  onTestFinished(mail.stop);
  mail.refusals["gone@larkfield.example"] = [550, "No such user"];
  const { owner, path } = await questionnaireOn({ ...PUBLIC, SMTP_URL: mail.url });

  const sent = await owner.create(`${path}/link`, { email: CLINIC.contact_email });
  const refused = await owner.create(`${path}/link`, { email: "gone@larkfield.example" });

  expect(sent.mailed).toBe(true);
  expect(mail.received).toMatchObject([
    {
      recipients: [CLINIC.contact_email],
      replyTo: [{ address: owner.email }],
      text: expect.stringContaining(sent.url),
    },
  ]);
  expect(refused).toMatchObject({
    mailed: false,
    mail_error: expect.stringContaining("No such user"),
    url: expect.any(String),
  });
});
