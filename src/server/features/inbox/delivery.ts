import { type Enquiry, MAIL_WAITING } from "../../../model/inbox.ts";
import { shorten, storable } from "../../../model/text.ts";
import type { Db } from "../../platform/database/tables.ts";
import { AppError, messageOf } from "../../platform/errors.ts";
import type { JobHandler, JobPayloads } from "../../platform/jobs.ts";
import { isRecipientRefused } from "../../platform/mail/mailer.ts";
import type { Platform } from "../../platform/platform.ts";
import { mailFor } from "./mails.ts";
import { enquiriesOf, getEnquiry } from "./queries.ts";

async function record(db: Db, id: string, outcome: Pick<Enquiry, "mail_status" | "mail_error">) {
  await db
    .updateTable("enquiries")
    .set(outcome)
    .where("id", "=", id)
    .where("mail_status", "in", MAIL_WAITING)
    .execute();
}

export function enquiryMailJob(platform: Platform): JobHandler<JobPayloads["mail-enquiry"]> {
  const { db, mailer } = platform;
  return {
    concurrency: 1,
    maxAttempts: Number.POSITIVE_INFINITY,
    async run({ enquiry_id: id }) {
      const enquiry = await enquiriesOf(db)
        .where("id", "=", id)
        .where("mail_status", "in", MAIL_WAITING)
        .executeTakeFirst();
      if (!enquiry) return;
      try {
        await record(db, id, { mail_status: await mailer.send(await mailFor(platform, enquiry)), mail_error: null });
      } catch (error) {
        // If it is the firm's own address that is refused, its owners can correct that.
        const isFinal = enquiry.kind === "checklist" && isRecipientRefused(error);
        const mail_error = shorten(storable(messageOf(error)), 300);
        await record(db, id, { mail_status: isFinal ? "failed" : "retrying", mail_error });
        if (!isFinal) throw error;
      }
    },
  };
}

/** Tries at once. An earlier job that is still waiting will find the work done. */
export async function mailAgain({ jobs, mailer }: Platform, id: string): Promise<Enquiry> {
  return jobs.transaction(async (db, queue) => {
    if ((await getEnquiry(db, id)).mail_status === "sent")
      throw new AppError("conflict", "This mail was sent already.");
    if (!mailer.hasServer) throw new AppError("conflict", "There is no mail server to send it through. Set SMTP_URL.");
    await db.updateTable("enquiries").set({ mail_status: "queued" }).where("id", "=", id).execute();
    await queue.add("mail-enquiry", { enquiry_id: id });
    return getEnquiry(db, id);
  });
}
