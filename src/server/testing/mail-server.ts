import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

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
  await mail.start();
  return mail;
}
