import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../config.ts";
import { composeMail, type Mail, messageFrom } from "./compose.ts";

export type Mailer = ReturnType<typeof createMailer>;

/** Short, because a shutdown waits for the mail in hand. */
const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

/** Sends through `SMTP_URL`. Without one, a mail becomes a file in `DATA_DIR/outbox`, and `say` is told where. */
export function createMailer({ smtpUrl, mailFrom, dataDir, isLocal }: Config, say: (line: string) => void) {
  const outbox = join(dataDir, "outbox");
  const pathOf = (id: string) => join(outbox, `${id}.eml`);

  return {
    hasServer: smtpUrl !== undefined,

    /** Throws if the mail server cannot be reached or will not take the mail. */
    async send(mail: Mail): Promise<"sent" | "outbox"> {
      if (smtpUrl) {
        if (mail.to.length === 0) throw new Error("There was nobody to send it to yet.");
        const { createTransport } = await import("nodemailer");
        await createTransport({ url: smtpUrl, ...TIMEOUTS }).sendMail(messageFrom(mail, mailFrom));
        return "sent";
      }
      const path = pathOf(mail.id);
      await mkdir(outbox, { recursive: true });
      await writeFile(`${path}.new`, await composeMail(mail, mailFrom), { mode: 0o600, flush: true });
      await rename(`${path}.new`, path);
      say(`No mail server is set (SMTP_URL), so a mail was saved and not sent: ${path}`);
      // On a laptop the console is its owner's screen. On a server it ends up in a log.
      if (isLocal && mail.link) say(`Its link: ${mail.link}`);
      return "outbox";
    },

    /** As a file that a mail program opens ready to send. */
    fileOf: (mail: Mail) => composeMail(mail, mailFrom),

    removeFromOutbox: (id: string) => rm(pathOf(id), { force: true }),
  };
}

/** The server has said that this recipient will never work. Any other failure may pass, or be put right. */
export function isRecipientRefused(error: unknown): boolean {
  const {
    command,
    responseCode = 0,
    response = "",
  } = error as { command?: string; responseCode?: number; response?: string };
  // Status 5.7.x is about our right to send, such as a missing password, and not about the recipient (RFC 3463).
  return command === "RCPT TO" && responseCode >= 550 && !/\b5\.7\.\d/.test(response);
}
