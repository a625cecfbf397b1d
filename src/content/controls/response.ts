import type { ControlEntry } from "./entry.ts";

export const RESPONSE = {
  monitoring: {
    name: "Logs that someone watches",
    explanation: "Systems record who did what, the records are kept, and someone is alerted when they show trouble.",
    fix: "Turn on audit logs for e-mail, sign-in and key systems, keep them for a year where an intruder cannot erase them, and have a person or a service answer alerts around the clock.",
    cost: [
      [2_000, 12_000],
      [20_000, 120_000],
      [150_000, 900_000],
    ],
    prerequisites: ["inventory"],
    csf: ["PR.PS-04", "DE.CM-01", "DE.AE-02", "DE.AE-03"],
  },
  "response-plan": {
    name: "A rehearsed response plan",
    explanation:
      "A short plan says who decides, whom to call and what to do first, and the people in it have practiced.",
    fix: "Write a plan that names who leads and who decides, with phone numbers for staff, IT, the insurer and a lawyer. Keep it on paper too, and rehearse it every year.",
    cost: [
      [1_500, 7_000],
      [7_000, 30_000],
      [30_000, 150_000],
    ],
    prerequisites: [],
    csf: ["ID.IM-04", "ID.IM-02", "RS.MA-01"],
  },
  "breach-notification": {
    name: "Ready to notify",
    explanation: "The company knows whom it must tell after a breach and how soon, and has a lawyer to call.",
    fix: "Have a lawyer list the laws and contracts that require notice, with their deadlines. Draft the letters now, and name who approves them and who speaks for the company.",
    cost: [
      [1_000, 5_000],
      [5_000, 25_000],
      [25_000, 120_000],
    ],
    prerequisites: ["response-plan"],
    csf: ["RS.CO-02", "GV.OC-03", "RC.CO-04"],
  },
  "continuity-plan": {
    name: "A way to keep working",
    explanation:
      "The business knows which work matters most, how long it can wait, and how to carry on without its systems or a key supplier.",
    fix: "Agree which services must come back first and how soon, write down a manual way to run each, remove single points of failure where that is affordable, and test it every year.",
    cost: [
      [1_000, 8_000],
      [10_000, 60_000],
      [70_000, 500_000],
    ],
    prerequisites: ["backups"],
    csf: ["ID.IM-04", "PR.IR-03", "RC.RP-02", "GV.OC-04"],
  },
  insurance: {
    name: "Cyber insurance that fits",
    explanation: "A policy pays for a loss that the business could not absorb, and brings experts on the first day.",
    fix: "Compare the policy’s limit, retention and fraud cover with the likely loss, check that the answers on its application are true, and put its claims line in the response plan.",
    cost: [
      [1_000, 5_000],
      [7_000, 60_000],
      [75_000, 600_000],
    ],
    prerequisites: ["mfa", "backups"],
    csf: ["GV.RM-04", "ID.RA-06"],
  },
} satisfies Record<string, ControlEntry>;
