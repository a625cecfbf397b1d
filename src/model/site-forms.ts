import { z } from "zod";
import { emailWith, oneLine, prose } from "./fields.ts";
import { LIMITS } from "./limits.ts";

const NAME_RULE = "Name must be at least 2 characters";

const shared = {
  email: emailWith("Please enter a valid email address"),
  website: z.unknown().optional().describe("Leave this out. People never see the field, so it gives a robot away."),
};

export const contactRequest = z.object({
  name: oneLine(LIMITS.nameLength, NAME_RULE).min(2, NAME_RULE),
  company: oneLine(LIMITS.nameLength).nullish(),
  phone: oneLine(60).nullish(),
  message: prose(10, "Message must be at least 10 characters"),
  ...shared,
});

export const checklistRequest = z.object(shared);

export const checklistReceipt = z.object({
  mailed: z.boolean().describe("False when no mail server is set up"),
  url: z.string().describe("Where the checklist can be downloaded"),
});

export type ChecklistReceipt = z.infer<typeof checklistReceipt>;
