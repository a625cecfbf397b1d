import { FILE_FORMATS } from "./file-formats.ts";
import { keysOf } from "./keys.ts";

// The keys are stored and promised to scripts: add to them, and never rename one.

export const REPORT_FORMATS = {
  pdf: { name: "PDF", mime: FILE_FORMATS.pdf.mime },
  docx: { name: "Word", mime: FILE_FORMATS.docx.mime },
  pptx: { name: "PowerPoint", mime: "application/vnd.openxmlformats-officedocument.presentationml.presentation" },
  xlsx: { name: "Excel", mime: FILE_FORMATS.xlsx.mime },
} as const;
export type ReportFormat = keyof typeof REPORT_FORMATS;

export const STAGE_NAMES = { discovery: "Discovery", before: "For the exercise", after: "After the exercise" } as const;

/** What a document can be written from. */
export type Part = "discovery" | "estimate" | "exercise" | "afterAction" | "scip";

interface Deliverable {
  name: string;
  /** Who reads it. */
  reader: string;
  stage: keyof typeof STAGE_NAMES;
  formats: readonly [ReportFormat, ...ReportFormat[]];
  /** It cannot be written without these. */
  needs: readonly Part[];
  /** It tells of these too, where there are any. */
  uses?: readonly Part[];
  /** It always carries this one, whatever was chosen. */
  marking?: PrintedMarking;
}

const PAGES = ["pdf", "docx"] as const;

/** Every document of an engagement, in the order of the work. Its writer is `engines/reports/kinds/<kind>.ts`. */
export const DELIVERABLES = {
  discovery: {
    name: "Discovery document",
    reader: "The client’s leadership and IT",
    stage: "discovery",
    formats: PAGES,
    needs: ["discovery", "estimate"],
  },
  "financial-impact": {
    name: "Financial impact report",
    reader: "The board and the finance lead",
    stage: "discovery",
    formats: PAGES,
    needs: ["estimate"],
  },
  "facilitator-guide": {
    name: "Facilitator guide",
    reader: "The facilitator alone",
    stage: "before",
    formats: PAGES,
    needs: ["exercise"],
  },
  "participant-handout": {
    name: "Participant handout",
    reader: "Everyone in the room",
    stage: "before",
    formats: PAGES,
    needs: ["exercise"],
  },
  "inject-cards": {
    name: "Inject cards",
    reader: "Handed out one at a time",
    stage: "before",
    formats: PAGES,
    needs: ["exercise"],
  },
  slides: {
    name: "Exercise slides",
    reader: "Shown to the room",
    stage: "before",
    formats: ["pptx"],
    needs: ["exercise"],
  },
  msel: {
    name: "Events list (MSEL)",
    reader: "The facilitator alone",
    stage: "before",
    formats: ["xlsx"],
    needs: ["exercise"],
  },
  "after-action": {
    name: "After-action report",
    reader: "The client’s leadership",
    stage: "after",
    formats: PAGES,
    needs: ["afterAction"],
  },
  scip: {
    name: "Improvement plan (SCIP)",
    reader: "The board, and each action’s owner",
    stage: "after",
    formats: PAGES,
    needs: ["scip"],
  },
  "action-tracker": {
    name: "Action tracker",
    reader: "Whoever keeps the plan moving",
    stage: "after",
    formats: ["xlsx"],
    needs: ["scip"],
  },
  "board-briefing": {
    name: "Board briefing",
    reader: "The board",
    stage: "after",
    formats: ["pptx"],
    needs: ["discovery", "estimate", "scip"],
    uses: ["afterAction"],
  },
  "evidence-record": {
    name: "Evidence record",
    reader: "An insurer or auditor",
    stage: "after",
    formats: ["pdf"],
    needs: ["afterAction"],
    // It is made to be passed on, which the usual markings forbid.
    marking: "evidence",
  },
} as const satisfies Record<string, Deliverable>;

export type DeliverableKind = keyof typeof DELIVERABLES;
export const DELIVERABLE_KINDS = keysOf(DELIVERABLES);

export const deliverableOf = (kind: DeliverableKind): Deliverable => DELIVERABLES[kind];

/** FIRST's Traffic Light Protocol 2.0, and work done for a lawyer. */
export const MARKING_NAMES = {
  "tlp-red": "TLP:RED",
  "tlp-amber-strict": "TLP:AMBER+STRICT",
  "tlp-amber": "TLP:AMBER",
  "tlp-green": "TLP:GREEN",
  "tlp-clear": "TLP:CLEAR",
  counsel: "Prepared at the direction of counsel",
  evidence: "For insurers and auditors",
} as const;
export type PrintedMarking = keyof typeof MARKING_NAMES;
export type Marking = Exclude<PrintedMarking, "evidence">;
/** Those that can be chosen. */
export const MARKINGS = keysOf(MARKING_NAMES).filter((each) => each !== "evidence");
export const markingOn = (kind: DeliverableKind, chosen: Marking) => deliverableOf(kind).marking ?? chosen;
export const DEFAULT_MARKING: Marking = "tlp-amber-strict";

/** The passages that a workspace can word for itself. */
export const STANDARD_TEXT_NAMES = {
  about: "About the firm",
  discovery_method: "How discovery is done",
  estimate_method: "How losses are estimated",
  ground_rules: "Ground rules of an exercise",
  exercise_method: "How an exercise is held and rated",
  plan_method: "How the plan is made",
  evidence_statement: "Statement on the evidence record",
  limitations: "Limits of the work",
} as const;
export type StandardTexts = Record<keyof typeof STANDARD_TEXT_NAMES, string>;
