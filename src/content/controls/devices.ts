import type { ControlEntry } from "./entry.ts";

export const DEVICES = {
  inventory: {
    name: "Knowing what you have",
    explanation:
      "A current list of computers, software and online services, each with an owner. What is not on the list is not updated, watched or backed up.",
    fix: "List every device, application and online service with its owner, mark those that the business cannot do without, and check the list against a network scan each quarter.",
    cost: [
      [0, 2_000],
      [3_000, 20_000],
      [30_000, 150_000],
    ],
    prerequisites: [],
    csf: ["ID.AM-01", "ID.AM-02", "ID.AM-05"],
  },
  patching: {
    name: "Prompt security updates",
    explanation:
      "Makers’ fixes are installed soon after they come out. Most break-ins through software use a flaw that already had a fix.",
    fix: "Install the outstanding updates, starting with whatever faces the internet. Turn on automatic updates where that is safe, and apply severe fixes within 7 days and the rest within 30.",
    cost: [
      [600, 5_000],
      [6_000, 45_000],
      [60_000, 300_000],
    ],
    prerequisites: ["inventory"],
    csf: ["PR.PS-02", "ID.RA-01"],
  },
  "supported-systems": {
    name: "Retiring outdated systems",
    explanation:
      "Systems that their makers no longer fix are replaced or walled off, because each new flaw in them stays open for good.",
    fix: "Upgrade or replace what is past its end of support. Where one must stay, cut it off from the internet and the rest of the network, and set a date to retire it.",
    cost: [
      [2_000, 20_000],
      [15_000, 150_000],
      [150_000, 1_000_000],
    ],
    prerequisites: ["inventory"],
    csf: ["PR.PS-02", "PR.PS-03", "ID.AM-08"],
  },
  "endpoint-protection": {
    name: "Malware detection on every computer",
    explanation: "Software on each computer and server spots an attack by how it behaves, stops it and tells someone.",
    fix: "Install managed endpoint detection and response on every computer and server, stop users from switching it off, and name who answers its alerts at night and at weekends.",
    cost: [
      [800, 6_000],
      [8_000, 60_000],
      [70_000, 400_000],
    ],
    prerequisites: ["inventory"],
    csf: ["DE.CM-09", "PR.PS-05", "RS.MI-01"],
  },
  "secure-configuration": {
    name: "Safe settings, changed with care",
    explanation:
      "Systems are set up to a known safe standard, with unneeded features off, and changes are approved before they are made.",
    fix: "Correct the setting on every affected system. Adopt the maker’s security baseline, apply it centrally, and record and approve changes so that it does not drift.",
    cost: [
      [500, 5_000],
      [6_000, 40_000],
      [50_000, 250_000],
    ],
    prerequisites: ["inventory"],
    csf: ["PR.PS-01", "ID.RA-07"],
  },
  "mobile-devices": {
    name: "Managed phones, laptops and drives",
    explanation: "Anything that carries company data out of the building is locked, and can be wiped if it is lost.",
    fix: "Enrol phones and laptops in device management with a screen lock and remote wipe. Set rules for personal devices, and block USB drives that the company did not issue.",
    cost: [
      [400, 4_000],
      [5_000, 40_000],
      [50_000, 250_000],
    ],
    prerequisites: ["inventory"],
    csf: ["PR.PS-01", "PR.DS-01"],
  },
} satisfies Record<string, ControlEntry>;
