import { randomUUID } from "node:crypto";
import { domainToASCII } from "node:url";
import type { Enquiry } from "../../../model/inbox.ts";
import { searchText } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import type { Platform } from "../../platform/platform.ts";
import type { RateLimit } from "../../platform/rate-limits.ts";

type Submission = Pick<Enquiry, "kind" | "email"> & Partial<Pick<Enquiry, "name" | "company" | "phone" | "message">>;

const BY_CALLER: RateLimit = { name: "form", most: 20, per: "hour", of: "requests from your network" };
const BY_MAILBOX: Record<Enquiry["kind"], RateLimit> = {
  contact: { name: "contact", most: 5, per: "hour", of: "messages from this email address" },
  checklist: { name: "checklist", most: 2, per: "day", of: "checklists for this email address" },
};
/** The checklist is the only mail that goes to strangers, so it is bounded however many machines ask. */
const ALL_CHECKLISTS: RateLimit = { name: "checklists", most: 200, per: "day", of: "checklists mailed from this site" };

/** Capitals, dots and "+tags" spell one mailbox in endless ways. */
function mailboxOf(email: string): string {
  const [name = "", domain = ""] = email.toLowerCase().split("@");
  return `${name.replace(/\+.*|\./g, "")}@${domainToASCII(domain).replace(/^googlemail\./, "gmail.")}`;
}

/** Stores it, and queues its mail in the same transaction. */
export async function receiveEnquiry(
  { rateLimits, jobs }: Platform,
  caller: string,
  submission: Submission,
): Promise<void> {
  const { kind, email, name, company, phone, message } = submission;
  await rateLimits.spend(BY_CALLER, caller);
  await rateLimits.spend(BY_MAILBOX[kind], mailboxOf(email));
  if (kind === "checklist") await rateLimits.spend(ALL_CHECKLISTS, "");

  const id = randomUUID();
  await jobs.transaction(async (db, queue) => {
    await db
      .insertInto("enquiries")
      .values({
        ...submission,
        id,
        company: company || null,
        phone: phone || null,
        read: false,
        handled: false,
        mail_status: "queued",
        search_text: searchText(name, company, email, message),
        created_at: now(),
      })
      .execute();
    await queue.add("mail-enquiry", { enquiry_id: id });
  });
}
