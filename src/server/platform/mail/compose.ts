import type { SendMailOptions } from "nodemailer";
import { unbroken } from "../../../model/text.ts";

/** Always plain text, so that nothing a visitor typed can become markup. */
export interface Mail {
  /** The same for every attempt, which lets a mail program drop a repeat. */
  id: string;
  senderName: string;
  to: string[];
  replyTo?: { name: string; address: string };
  subject: string;
  text: string;
  /** What the text asks its reader to open, to show on the console if the mail cannot go out. */
  link?: string;
  attachments?: { filename: string; content: Buffer }[];
  /** Goes beside the text as text/calendar, which is what a mail program shows as an invitation (RFC 6047). */
  icalEvent?: { method: string; content: string };
}

/** A line break would start a header of its own, and a mail program would decode "=?…?=" into other text. */
const headerText = (text: string) => unbroken(text).replaceAll("=?", "= ?");

export function messageFrom(mail: Mail, from: string) {
  const { id, senderName, to, replyTo, subject, text, attachments, icalEvent } = mail;
  return {
    messageId: `<${id}@${from.replace(/.*@/, "")}>`,
    from: { name: headerText(senderName), address: from },
    to: to.map((address) => ({ name: "", address })),
    replyTo: replyTo && { ...replyTo, name: headerText(replyTo.name) },
    subject: headerText(subject),
    // Keeps out-of-office replies from answering it (RFC 3834).
    headers: { "Auto-Submitted": "auto-generated" },
    text,
    attachments,
    icalEvent,
  } satisfies SendMailOptions;
}

/** The mail as an .eml file. */
export async function composeMail(mail: Mail, from: string): Promise<Buffer> {
  const { createTransport } = await import("nodemailer");
  const composer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  // Outlook and Thunderbird open a file with this header as a draft.
  const { message } = await composer.sendMail({ ...messageFrom(mail, from), headers: { "X-Unsent": "1" } });
  return message as Buffer;
}
