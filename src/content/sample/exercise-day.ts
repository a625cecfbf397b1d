import type { ControlId } from "../../model/control-ids.ts";
import type { ObservationKind, Rating } from "../../model/run/terms.ts";

// What the fictional clinic said and did in its exercise. People are named by their place in its profile.

interface Note {
  kind: ObservationKind;
  text: string;
  analysis?: string;
  control?: ControlId;
  owner?: string;
  /** Days after the exercise. */
  dueIn?: number;
}

interface Decision {
  /** The option that each person votes for, and the one that the room takes. */
  votes: number[];
  chosen: number;
  reason: string;
  notes: Note[];
}

export const TELLING = { threat: "ransomware", plot: "ransomware-monday", minutes: 90, seed: 1 } as const;

/** By the title of their step in that telling. */
export const DECISIONS: Record<string, Decision> = {
  "How much to switch off": {
    votes: [0, 0, 0, 0, 2],
    chosen: 0,
    reason: "Cutting the line stops the theft, and keeps the evidence that the insurer will ask for.",
    notes: [
      { kind: "strength", text: "The practice manager took charge within minutes, and kept a log from the start." },
      {
        kind: "gap",
        text: "With e-mail and phones down, nobody had a way to reach staff or the IT provider.",
        analysis: "The response plan lists office numbers only, and is stored on the server that was locked.",
        control: "response-plan",
      },
      {
        kind: "action",
        text: "Print a contact card with mobile numbers for every member of the response team.",
        control: "response-plan",
        owner: "Renata Okafor",
        dueIn: 21,
      },
    ],
  },
  "Payroll from memory": {
    votes: [0, 0, 1, 0, 2],
    chosen: 0,
    reason: "Staff must be paid on time, and everyone who could rebuild the run is needed for patients.",
    notes: [
      { kind: "strength", text: "The bookkeeper knew the bank’s deadline, and whom to call there." },
      {
        kind: "gap",
        text: "Paper forms would last one day, and no copy of payroll or of patients’ allergies exists outside the systems.",
        analysis: "The plan assumes that the records system is back within 24 hours. In the exercise it took 11 days.",
        control: "continuity-plan",
      },
    ],
  },
  "Noon tomorrow": {
    votes: [1, 2, 0, 0, 0],
    chosen: 1,
    reason:
      "Nothing shows that the attackers would delete what they took. The managing partner overruled the majority.",
    notes: [
      {
        kind: "gap",
        text: "Nobody knew whether the backups would restore, so most of the room was ready to pay.",
        analysis: "The only backup sits on the office network, and no restore has been tried.",
        control: "backups",
      },
      {
        kind: "gap",
        text: "The room did not know whom to call for legal advice, or when patients must be told.",
        analysis: "The plan names no lawyer, and leaves the notice to patients to the practice manager alone.",
        control: "breach-notification",
      },
      {
        kind: "action",
        text: "Restore the records system from backup to a spare server, and time it.",
        control: "backups",
        owner: "Victor Salas",
        dueIn: 30,
      },
    ],
  },
};

/** By objective. */
export const RATINGS_GIVEN: [Rating, string][] = [
  ["S", "The decision came quickly, but the room could not have told anyone about it."],
  ["M", "One day on paper was within reach. Nobody had a plan for the second."],
  ["M", "Patients would have heard from the attackers before they heard from the clinic."],
  ["S", "The room weighed the evidence, though it had none about its own backups."],
];

export const SURVEYS = [
  { scores: { realistic: 5, role: 4, ready: 2, useful: 5 }, comment: "A backup that we have seen work." },
  { scores: { realistic: 5, role: 4, ready: 2, useful: 5 }, comment: "I had no idea how much rests on one server." },
  { scores: { realistic: 4, role: 3, ready: 2, useful: 4 }, comment: "" },
  { scores: { realistic: 5, role: 5, ready: 3, useful: 4 }, comment: "A second step at sign-in, for all of us." },
  { scores: { realistic: 4, role: 2, ready: 1, useful: 5 }, comment: "What to tell staff on the first morning." },
];

export const SIGN_OFF = {
  plan_version: "Incident Response Plan, current edition",
  signed_by: "Helen Marsh, Managing partner",
  facilitator: "Sample Facilitator",
};
