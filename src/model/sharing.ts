import { z } from "zod";
import { id, instant, listOf, oneLine } from "./fields.ts";
import { identity } from "./identity.ts";
import { issuedReport } from "./issued.ts";
import { LIMITS } from "./limits.ts";

const DAYS_RULE = `Please give a whole number of days from 1 to ${LIMITS.shareDays}.`;

export const shareRequest = z.object({
  days: z.int(DAYS_RULE).min(1, DAYS_RULE).max(LIMITS.shareDays, DAYS_RULE).default(14),
  recipient: oneLine(LIMITS.personName).default("").describe("A note of who it is for. They never see it."),
});

const shareLink = z
  .object({
    id,
    recipient: z.string(),
    created_at: instant,
    expires_at: instant,
    revoked_at: instant.nullable(),
    last_opened_at: instant.nullable(),
  })
  .meta({ id: "ShareLink" });

export const newShareLink = shareLink.extend({ url: z.string().describe("It cannot be shown again.") });
export const shareLinks = listOf(shareLink).extend({ can_link: z.boolean().describe("Whether PUBLIC_URL is set.") });

export const sharedReport = issuedReport
  .pick({ name: true, client_name: true, version: true, marking: true, files: true, issued_at: true })
  .extend({ firm: identity.omit({ id: true }), expires_at: instant })
  .describe("All that the holder of a link is told.")
  .meta({ id: "SharedReport" });

export type ShareRequest = z.infer<typeof shareRequest>;
export type ShareLink = z.infer<typeof shareLink>;
export type SharedReport = z.infer<typeof sharedReport>;
