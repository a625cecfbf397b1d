import type { ControlEntry } from "./entry.ts";

export const PEOPLE = {
  "email-security": {
    name: "E-mail filtering and anti-spoofing",
    explanation:
      "Dangerous mail is stopped before anyone sees it, and outsiders cannot send mail in the company’s name.",
    fix: "Turn on the mail provider’s link and attachment scanning, mark mail from outside, block automatic forwarding, and publish SPF, DKIM and a DMARC policy that rejects forgeries.",
    cost: [
      [400, 3_000],
      [4_000, 30_000],
      [35_000, 200_000],
    ],
    prerequisites: [],
    csf: ["DE.CM-09", "PR.DS-02"],
  },
  training: {
    name: "Staff who can spot a trick",
    explanation:
      "Staff know what a fraudulent message or call looks like, and report one at once without fear of blame.",
    fix: "Give short training on joining and twice a year, send practice phishing messages, and provide one easy way to report anything suspicious.",
    cost: [
      [300, 2_500],
      [3_000, 20_000],
      [25_000, 120_000],
    ],
    prerequisites: [],
    csf: ["PR.AT-01", "PR.AT-02"],
  },
  "payment-verification": {
    name: "Checking payment requests",
    explanation: "No bank details are changed, and no unusual payment is made, on the word of a message alone.",
    fix: "Confirm each new or changed bank account by calling a number already on file, require two people for payments above a set amount, and allow no exception for urgency or rank.",
    cost: [
      [0, 1_000],
      [500, 8_000],
      [10_000, 60_000],
    ],
    prerequisites: [],
    csf: ["PR.AT-02", "PR.AA-02"],
  },
  "insider-checks": {
    name: "Checks on trusted roles",
    explanation: "People in sensitive roles are vetted, and nobody can both do something risky and approve it.",
    fix: "Check the background of those who handle money or hold wide access, split sensitive tasks between two people, and have someone review unusual downloads and changes.",
    cost: [
      [200, 2_000],
      [3_000, 20_000],
      [30_000, 200_000],
    ],
    prerequisites: ["account-reviews"],
    csf: ["GV.RR-04", "DE.CM-03", "PR.AA-05"],
  },
  "physical-security": {
    name: "Locked doors and cabinets",
    explanation:
      "Servers, network equipment and paper records are out of reach of visitors, and protected from fire, water and power cuts.",
    fix: "Lock the rooms and cabinets that hold equipment and records, keep a list of who has keys, and sign in and escort visitors.",
    cost: [
      [300, 4_000],
      [4_000, 35_000],
      [40_000, 300_000],
    ],
    prerequisites: [],
    csf: ["PR.AA-06", "PR.IR-02", "DE.CM-02"],
  },
} satisfies Record<string, ControlEntry>;
