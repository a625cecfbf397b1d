import type { ControlEntry } from "./entry.ts";

export const ACCESS = {
  mfa: {
    name: "Multi-factor sign-in",
    explanation:
      "Signing in takes a second proof, such as a prompt on a phone, so that a stolen password is not enough.",
    fix: "Require a second factor for e-mail, remote access and every administrator account first, then for the rest. Prefer an app or a security key to text messages, and switch off older sign-in methods that skip it.",
    cost: [
      [300, 3_000],
      [4_000, 30_000],
      [40_000, 200_000],
    ],
    prerequisites: [],
    csf: ["PR.AA-03"],
  },
  passwords: {
    name: "Strong, unique passwords",
    explanation:
      "Each account has its own long password, kept in a password manager, and none is still the one that it came with.",
    fix: "Change every default password, give staff a password manager, require at least 14 characters, refuse passwords known from breaches, and slow down or lock out repeated guesses.",
    cost: [
      [200, 2_500],
      [3_000, 25_000],
      [30_000, 120_000],
    ],
    prerequisites: [],
    csf: ["PR.AA-01", "PR.AA-03"],
  },
  "least-privilege": {
    name: "Limited access rights",
    explanation:
      "People can reach only what their job needs, and administrator rights are kept to a few separate accounts. One stolen account then opens few doors.",
    fix: "List who holds administrator rights and remove them from everyday accounts. Give access by role, and close shared folders to those who do not need them.",
    cost: [
      [500, 4_000],
      [6_000, 40_000],
      [60_000, 300_000],
    ],
    prerequisites: ["account-reviews"],
    csf: ["PR.AA-05"],
  },
  "account-reviews": {
    name: "Named accounts, closed on leaving",
    explanation:
      "Every account belongs to one current person, so that actions can be traced and nobody keeps a way in after leaving.",
    fix: "Replace shared logins with named ones, close a leaver’s accounts on their last day, and compare the list of accounts with the payroll each quarter.",
    cost: [
      [0, 2_000],
      [3_000, 20_000],
      [30_000, 150_000],
    ],
    prerequisites: [],
    csf: ["PR.AA-01", "PR.AA-05"],
  },
  "remote-access": {
    name: "Protected remote access",
    explanation:
      "Working from outside goes through one guarded door. Remote desktop and management screens cannot be reached straight from the internet.",
    fix: "Take remote desktop and management ports off the internet. Put them behind a VPN or access gateway that asks for a second factor, and remove remote-control tools that nobody approved.",
    cost: [
      [500, 4_000],
      [5_000, 35_000],
      [40_000, 250_000],
    ],
    prerequisites: ["mfa"],
    csf: ["PR.AA-03", "PR.IR-01"],
  },
} satisfies Record<string, ControlEntry>;
