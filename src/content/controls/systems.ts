import type { ControlEntry } from "./entry.ts";

export const SYSTEMS = {
  firewall: {
    name: "Closing what need not be open",
    explanation: "Only the services that must be reached from the internet can be, and the rest are shut.",
    fix: "Close every port and service that has no business reason to be open, limit the rest to the addresses that need them, and review the firewall’s rules twice a year.",
    cost: [
      [500, 4_000],
      [5_000, 40_000],
      [50_000, 300_000],
    ],
    prerequisites: [],
    csf: ["PR.IR-01"],
  },
  segmentation: {
    name: "Separated networks",
    explanation:
      "Guests, office computers, servers and equipment are on separate networks, so that one infected machine cannot reach everything.",
    fix: "Put guest Wi-Fi, office computers, servers, backups and equipment on separate networks, and allow between them only the traffic that is needed.",
    cost: [
      [1_000, 7_000],
      [10_000, 70_000],
      [80_000, 500_000],
    ],
    prerequisites: ["firewall", "inventory"],
    csf: ["PR.IR-01"],
  },
  "ddos-protection": {
    name: "Protection from traffic floods",
    explanation:
      "A service in front of the website soaks up floods of false traffic, so that customers can still get through.",
    fix: "Put public sites and their DNS behind a provider that filters floods, hide the servers’ own addresses, and agree beforehand whom to call during an attack.",
    cost: [
      [0, 3_000],
      [3_000, 30_000],
      [30_000, 200_000],
    ],
    prerequisites: [],
    csf: ["PR.IR-04", "DE.CM-01"],
  },
  "cloud-configuration": {
    name: "Locked-down cloud services",
    explanation:
      "Cloud storage and accounts are private unless someone has chosen otherwise. One wrong setting can publish everything in them.",
    fix: "Block public access to storage, limit sharing outside the company, turn on the provider’s security defaults, and run its configuration check every month.",
    cost: [
      [500, 4_000],
      [5_000, 35_000],
      [40_000, 250_000],
    ],
    prerequisites: [],
    csf: ["PR.PS-01", "PR.AA-05"],
  },
  "application-security": {
    name: "Securely built software",
    explanation:
      "The company’s own websites and applications check what they are sent and who is asking, and keep their keys out of the code.",
    fix: "Have the developer correct the flaw, look for the same mistake elsewhere in the code, and add a test that would catch it. Retest before closing the finding.",
    cost: [
      [2_000, 15_000],
      [15_000, 100_000],
      [100_000, 600_000],
    ],
    prerequisites: [],
    csf: ["PR.PS-06"],
  },
  "security-testing": {
    name: "Regular security testing",
    explanation:
      "Someone looks for weaknesses on a schedule, before an attacker does, and what they find is followed up.",
    fix: "Scan internet-facing systems every month and internal ones every quarter, commission a penetration test each year, and give each result an owner and a date.",
    cost: [
      [2_000, 10_000],
      [10_000, 45_000],
      [50_000, 250_000],
    ],
    prerequisites: ["inventory"],
    csf: ["ID.RA-01", "ID.IM-02"],
  },
} satisfies Record<string, ControlEntry>;
