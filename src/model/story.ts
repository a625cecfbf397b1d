import { keysOf } from "./keys.ts";

// The keys are stored and promised to scripts: add to them, and never rename one.

export const AUDIENCES = ["executive", "technical"] as const;
export const ACTS = ["beginning", "escalation", "twist", "recovery"] as const;
export const PHASES = ["briefing", ...ACTS, "break", "hotwash"] as const;

export const CHANNEL_NAMES = {
  email: "E-mail",
  call: "Phone call",
  voicemail: "Voicemail",
  text: "Text message",
  alert: "Alert",
  screen: "On screen",
  "in-person": "In person",
  letter: "Letter",
  report: "Report",
  news: "News",
  social: "Social media",
} as const;
export const CHANNELS = keysOf(CHANNEL_NAMES);

/** The kinds of firm that stories have words for. Each industry names one; law and accounting firms come under Other. */
export const SECTOR_NAMES = {
  finance: "Finance",
  healthcare: "Healthcare",
  technology: "Technology",
  manufacturing: "Manufacturing",
  retail: "Retail",
  education: "Education",
  government: "Government",
  law: "Law firm",
  accounting: "Accounting firm",
  other: "Other business",
} as const;
export const SECTOR_IDS = keysOf(SECTOR_NAMES);

/** What a step can bring to light that may have to be reported. */
export const REPORTABLE = ["customer-data", "staff-data", "intrusion", "outage"] as const;

/** What a finding can become in a story. */
export const CAUSE_NAMES = {
  wayIn: "how it began",
  spread: "why it went so far",
  unnoticed: "why nobody noticed",
  slowRecovery: "why recovery is slow",
} as const;
export const CAUSES = keysOf(CAUSE_NAMES);

export type Audience = (typeof AUDIENCES)[number];
export type Act = (typeof ACTS)[number];
export type Channel = keyof typeof CHANNEL_NAMES;
export type Sector = keyof typeof SECTOR_NAMES;
export type Reportable = (typeof REPORTABLE)[number];
export type Cause = keyof typeof CAUSE_NAMES;
