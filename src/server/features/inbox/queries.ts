import {
  type Enquiry,
  type EnquiryChanges,
  type EnquiryQuery,
  enquiry,
  type InboxSummary,
} from "../../../model/inbox.ts";
import { count, matches, ordering, pageOf } from "../../platform/database/lists.ts";
import type { Db } from "../../platform/database/tables.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";

// There is one Inbox, and its routes admit only the firm's owners, so these take no scope.

export const enquiriesOf = (db: Db) => db.selectFrom("enquiries").select(enquiry.keyof().options);

export function listEnquiries(db: Db, { q, sort, limit, offset, ...filters }: EnquiryQuery) {
  const query = enquiriesOf(db)
    .where((eb) => eb.and(filters))
    .where(matches(q, "enquiries.search_text"))
    .orderBy(...ordering(sort, { created_at: "created_at" }))
    .orderBy("id");
  return pageOf(query, { limit, offset });
}

export function getEnquiry(db: Db, id: string): Promise<Enquiry> {
  return enquiriesOf(db)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("Request"));
}

/** What has been handled has also been read. */
export async function updateEnquiry(
  db: Db,
  id: string,
  changes: EnquiryChanges & { client_id?: string },
): Promise<Enquiry> {
  const values = changes.handled ? { read: true, ...changes } : changes;
  if (Object.keys(values).length > 0) await db.updateTable("enquiries").set(values).where("id", "=", id).execute();
  return getEnquiry(db, id);
}

export async function deleteEnquiry({ db, mailer }: Platform, id: string): Promise<void> {
  await getEnquiry(db, id);
  await mailer.removeFromOutbox(id);
  await db.deleteFrom("enquiries").where("id", "=", id).execute();
}

export async function summarizeInbox({ db, mailer }: Platform): Promise<InboxSummary> {
  const all = db.selectFrom("enquiries");
  const waiting = all.where("mail_status", "=", "retrying");
  const newest = await waiting.select("mail_error").orderBy("created_at", "desc").limit(1).executeTakeFirst();
  return {
    unread: (await all.where("read", "=", false).select(count).executeTakeFirstOrThrow()).count,
    has_mail_server: mailer.hasServer,
    mail_waiting: (await waiting.select(count).executeTakeFirstOrThrow()).count,
    mail_error: newest?.mail_error ?? null,
  };
}
