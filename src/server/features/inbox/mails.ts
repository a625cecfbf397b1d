import { CHECKLIST_TITLE } from "../../../content/checklist.ts";
import type { Enquiry } from "../../../model/inbox.ts";
import type { Site } from "../../../model/site.ts";
import { shorten } from "../../../model/text.ts";
import type { Mail } from "../../platform/mail/compose.ts";
import type { Platform } from "../../platform/platform.ts";
import { CHECKLIST_FILENAME, siteDocument } from "../site/documents.ts";
import { getSite, ownersAddresses } from "../site/queries.ts";

/** The mail that an enquiry causes: a copy to the firm, or the checklist to the visitor. */
export async function mailFor(platform: Platform, enquiry: Enquiry): Promise<Mail> {
  const site = await getSite(platform.db);
  const write = enquiry.kind === "contact" ? copyToFirm : checklistToVisitor;
  return { id: enquiry.id, senderName: site.name, ...(await write(platform, site, enquiry)) };
}

const paragraphs = (...texts: (string | null | undefined)[]) => `${texts.filter(Boolean).join("\n\n")}\n`;

async function copyToFirm({ db, config }: Platform, site: Site, { name, email, company, phone, message }: Enquiry) {
  const details = Object.entries({ Name: name, Email: email, Company: company, Phone: phone });
  return {
    to: site.contact_email ? [site.contact_email] : await ownersAddresses(db),
    replyTo: { name: name ?? "", address: email },
    subject: shorten(`Contact request from ${[name, company].filter(Boolean).join(", ")}`, 150),
    // The visitor's words come last, so that nothing they type can pass for ours.
    text: paragraphs(
      "Someone wrote through the site's contact form. Reply to this mail to answer them.",
      config.publicUrl && `It is also in the Inbox: ${config.publicUrl.origin}/dashboard/inbox`,
      details.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join("\n"),
      `Message:\n${message}`,
    ),
  };
}

/** Holds nothing that the visitor typed, so it is of no use for sending words to someone else. */
async function checklistToVisitor(platform: Platform, { name, contact_email }: Site, { email }: Enquiry) {
  const origin = platform.config.publicUrl?.origin;
  return {
    to: [email],
    replyTo: contact_email ? { name, address: contact_email } : undefined,
    subject: `Your ${CHECKLIST_TITLE.toLowerCase()}`,
    text: paragraphs(
      "Hello,",
      "The checklist that you asked for is attached. Go through the first page with whoever runs your computers. Print the second, fill it in, and keep a copy away from the office.",
      contact_email
        ? "If it raises questions, reply to this mail."
        : origin && `If it raises questions, write to us at ${origin}/contact`,
      name,
      "You got this because your address was entered on our site. If that was not you, there is nothing to do: you are on no mailing list.",
    ),
    attachments: [{ filename: CHECKLIST_FILENAME, content: await siteDocument(platform, "checklist") }],
  };
}
