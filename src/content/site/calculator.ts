import type { LossProfile } from "../../model/loss-profile.ts";

/** The answers to the public calculator's third question, and what each tells the loss engine. */
export const PRECAUTIONS = {
  "Not sure": {},
  Both: { mfa: "in-place", backups: "in-place" },
  "Only two-step sign-in": { mfa: "in-place", backups: "missing" },
  "Only the backups": { mfa: "missing", backups: "in-place" },
  Neither: { mfa: "missing", backups: "missing" },
} satisfies Record<string, LossProfile["controls"]>;

export const CALCULATOR_FIGURES = {
  typical: { name: "A typical incident", note: "Half cost less, and half cost more." },
  severe: { name: "A severe incident", note: "One in twenty is worse." },
  chance: { name: "Chance in a year", note: "Of an incident that costs money." },
  days: { name: "Stopped by ransomware", note: "In a typical attack." },
};
