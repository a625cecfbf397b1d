import type { ControlEntry } from "./entry.ts";

export const OVERSIGHT = {
  "vendor-review": {
    name: "Vetting suppliers",
    explanation:
      "The company knows which suppliers hold its data or could stop its work, and has checked how they protect it.",
    fix: "List the suppliers that matter most, ask each for evidence of its security every year, and put prompt notice of a breach into their contracts.",
    cost: [
      [0, 3_000],
      [4_000, 30_000],
      [40_000, 250_000],
    ],
    prerequisites: [],
    csf: ["GV.SC-04", "GV.SC-05", "GV.SC-06", "GV.SC-07"],
  },
  "vendor-access": {
    name: "Limiting suppliers’ access",
    explanation:
      "Suppliers get in only when needed, only to what they look after, and leave a record, so that their breach does not become yours.",
    fix: "Give each supplier’s staff named accounts with a second factor, switch access on only for agreed work, log it, and remove it when the contract ends.",
    cost: [
      [0, 2_500],
      [3_000, 30_000],
      [40_000, 250_000],
    ],
    prerequisites: ["mfa", "account-reviews"],
    csf: ["PR.AA-05", "DE.CM-06", "GV.SC-10"],
  },
  governance: {
    name: "An owner and a policy for security",
    explanation:
      "One senior person answers for security, the rules are written down, and the risks are looked at every year.",
    fix: "Name an executive who is accountable for security, adopt a short written policy, and review the main risks and legal duties with the owners or the board each year.",
    cost: [
      [1_000, 6_000],
      [8_000, 50_000],
      [60_000, 350_000],
    ],
    prerequisites: [],
    csf: ["GV.PO-01", "GV.RR-02", "GV.OC-03", "ID.RA-05"],
  },
} satisfies Record<string, ControlEntry>;
