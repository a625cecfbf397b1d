import type { ControlEntry } from "./entry.ts";

export const DATA = {
  backups: {
    name: "Backups that survive an attack",
    explanation:
      "A recent copy of everything important is kept where an intruder cannot change it, and restoring it has been tried.",
    fix: "Back up important systems and cloud data daily. Keep one copy offline or unchangeable, under its own credentials, and time a full restore at least twice a year.",
    cost: [
      [800, 6_000],
      [8_000, 60_000],
      [70_000, 500_000],
    ],
    prerequisites: [],
    csf: ["PR.DS-11", "RC.RP-03"],
  },
  "stored-data-encryption": {
    name: "Encrypting stored data",
    explanation:
      "Data on laptops, servers and backups is unreadable without a key, so that a lost device is not a breach.",
    fix: "Turn on full-disk encryption on every laptop, encrypt the databases and backups that hold sensitive records, and keep the recovery keys somewhere else.",
    cost: [
      [0, 2_500],
      [3_000, 25_000],
      [30_000, 200_000],
    ],
    prerequisites: [],
    csf: ["PR.DS-01"],
  },
  "encrypted-connections": {
    name: "Encrypted connections",
    explanation:
      "Data is encrypted on its way, by methods that are still sound, so that nobody in between can read or change it.",
    fix: "Allow only TLS 1.2 or later with modern ciphers and valid certificates, and replace services that send data in the clear, such as Telnet and FTP.",
    cost: [
      [0, 2_000],
      [2_000, 15_000],
      [20_000, 100_000],
    ],
    prerequisites: [],
    csf: ["PR.DS-02"],
  },
  "data-handling": {
    name: "Keeping less sensitive data",
    explanation:
      "The company knows where its sensitive records are, controls where they go and deletes them when it no longer needs them.",
    fix: "Find where sensitive records are kept, set how long each kind is held, delete or destroy the rest securely, and restrict copying them to personal accounts and unapproved tools.",
    cost: [
      [500, 5_000],
      [8_000, 50_000],
      [60_000, 400_000],
    ],
    prerequisites: [],
    csf: ["ID.AM-07", "ID.AM-08", "PR.DS-01"],
  },
} satisfies Record<string, ControlEntry>;
