import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

const inboxes = [];

/** Waits for a mail to this address at any of this process's mail servers, and takes it out of `received`. */
export async function takeMail(to, subject = /./) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(20)) {
    for (const received of inboxes) {
      const at = received.findIndex((mail) => mail.recipients.includes(to) && subject.test(mail.subject));
      if (at === -1) continue;
      const [mail] = received.splice(at, 1);
      const link = /https?:\S+/.exec(mail.text)?.[0];
      const code = /code: (\d+)/.exec(mail.text)?.[1];
      return { ...mail, link, code, token: new URLSearchParams(link?.split("#")[1]).get("token") };
    }
  }
  throw new Error(`No mail like ${subject} came for ${to}.`);
}

/** A real SMTP server on loopback, which wants a password. It keeps its port when it is started again. */
export async function mailServer() {
  const login = { username: "office@firm.example", password: "p@ss/word" };
  let server: SMTPServer;
  let port = 0;
  const mail = {
    received: [],
    /** Maps a recipient to the [code, text] that it is refused with. */
    refusals: {},
    url: "",
    async start() {
      server = new SMTPServer({
        disabledCommands: ["STARTTLS"],
        allowInsecureAuth: true,
        disableReverseLookup: true,
        closeTimeout: 1,
        onAuth: ({ username, password }, _, done) =>
          username === login.username && password === login.password
            ? done(null, { user: username })
            : done(new Error("Wrong password")),
        onRcptTo({ address }, _, done) {
          const [responseCode, text] = mail.refusals[address] ?? [];
          done(responseCode && Object.assign(new Error(text), { responseCode }));
        },
        async onData(stream, { envelope }, done) {
          const parsed = await PostalMime.parse(await buffer(stream));
          mail.received.push({ ...parsed, recipients: envelope.rcptTo.map(({ address }) => address) });
          done();
        },
      });
      // A client that hangs up is not the test's concern.
      server.on("error", () => {});
      await once(server.listen(port, "127.0.0.1"), "listening");
      port = server.server.address().port;
      mail.url = `smtp://${encodeURIComponent(login.username)}:${encodeURIComponent(login.password)}@127.0.0.1:${port}`;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  inboxes.push(mail.received);
  await mail.start();
  return mail;
}
