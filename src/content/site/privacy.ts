import type { Point } from "./shapes.ts";

export const PRIVACY_SUMMARY = "This site has two forms. Here is what each one keeps, and what we do with it.";

export const PRIVACY_POINTS: Point[] = [
  [
    "The contact form",
    "We keep your name, email address and message, your company and phone number if you give them, and the time. A copy goes to our own mailbox. We use them to answer you, and as your contact details if you become a client.",
  ],
  [
    "The checklist",
    "We keep your email address and the time, and use the address to send you the checklist. We may write to ask whether it helped. You are not added to a mailing list.",
  ],
  [
    "Guarding the forms",
    "To limit abuse, we count requests from each network address and for each email address. The counts are filed under a scrambled code, not under the address, and expire within a day.",
  ],
  [
    "Cookies and tracking",
    "These pages set no cookies, and have no advertising or analytics. The cost calculator works in your browser: its answers reach us only if you send them in a message.",
  ],
  [
    "Seeing or deleting your details",
    "We keep what you send until we delete it, and we do not sell it. Write to us, and we will show you what we hold, correct it or delete it.",
  ],
];
