import { z } from "zod";
import { flag, id, instant, listQuery } from "./fields.ts";

export const ENQUIRY_KINDS = ["contact", "checklist"] as const;
const kind = z.enum(ENQUIRY_KINDS);

/** What a visitor sent through one of the site's two forms. */
export const enquiry = z
  .object({
    id,
    kind,
    email: z.string(),
    name: z.string().nullable(),
    company: z.string().nullable(),
    phone: z.string().nullable(),
    message: z.string().nullable(),
    read: z.boolean(),
    handled: z.boolean(),
    client_id: id.nullable(),
    mail_status: z
      .enum(["queued", "retrying", "failed", "sent", "outbox"])
      .describe("Of the copy to the firm, or of the checklist to the visitor"),
    mail_error: z.string().nullable(),
    created_at: instant,
  })
  .meta({ id: "Enquiry" });

export const enquiryChanges = z.object({ read: z.boolean(), handled: z.boolean() }).partial();

export const enquiryQuery = listQuery(["created_at"], "-created_at").extend({
  kind: kind.optional(),
  read: flag.optional(),
  handled: flag.optional(),
});

export const inboxSummary = z.object({
  unread: z.int(),
  has_mail_server: z.boolean(),
  mail_waiting: z.int().describe("Mails that could not be sent and are being tried again"),
  mail_error: z.string().nullable().describe("Why the newest of them could not"),
});

export type Enquiry = z.infer<typeof enquiry>;
export type EnquiryChanges = z.infer<typeof enquiryChanges>;
export type EnquiryQuery = z.infer<typeof enquiryQuery>;
export type InboxSummary = z.infer<typeof inboxSummary>;

/** A job is still working on a mail in one of these states. */
export const MAIL_WAITING: Enquiry["mail_status"][] = ["queued", "retrying"];
