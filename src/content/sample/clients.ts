import type { ClientChanges, Industry } from "../../model/client.ts";
import type { ControlId } from "../../model/control-ids.ts";
import type { Answer } from "../../model/discovery.ts";

// All of it is fiction. Nobody in a profile has an address, so no exercise of the sample has anyone to invite.

export interface SampleClient {
  profile: ClientChanges & { name: string; industry: Industry };
  /** Days from today until its insurance renews. */
  renewsIn?: number;
  answers: Partial<Record<Answer, ControlId[]>>;
}

const POLICY = { insurer: "", ransomware_sublimit: null, interruption_sublimit: null, renewal_date: null };
const person = (name: string, role: string) => ({ name, role, email: null });

/** The clinic that the documents in examples/ are about. */
export const CLINIC: SampleClient = {
  profile: {
    name: "Larkfield Family Clinic",
    industry: "Healthcare",
    contact_name: "Renata Okafor",
    contact_email: "office@larkfield.example",
    contact_phone: "(555) 555-0102",
    revenue: 6_500_000,
    employees: 41,
    records: 18_000,
    record_kinds: ["health", "financial", "employee"],
    regions: ["US-IL"],
    regulations: ["hipaa"],
    systems: [{ name: "ChartWell", purpose: "Patient records and scheduling" }],
    vendors: [
      { name: "Prairie Link", service: "IT support" },
      { name: "Claimstone", service: "Medical billing" },
    ],
    people: [
      person("Helen Marsh", "Managing partner"),
      person("Renata Okafor", "Practice manager"),
      person("Tom Lindqvist", "Bookkeeper"),
      person("Victor Salas", "IT provider"),
      person("Joy Abara", "Human resources"),
    ],
    insurance: { ...POLICY, limit: 500_000, retention: 10_000, fraud_sublimit: 100_000, waiting_hours: 12 },
  },
  renewsIn: 74,
  answers: {
    yes: [
      "inventory",
      "endpoint-protection",
      "firewall",
      "ddos-protection",
      "cloud-configuration",
      "security-testing",
      "application-security",
      "encrypted-connections",
      "data-handling",
      "insider-checks",
      "physical-security",
      "governance",
      "insurance",
    ],
    partly: ["least-privilege", "continuity-plan", "remote-access", "backups"],
    no: ["mfa", "training", "payment-verification", "monitoring"],
    "dont-know": ["secure-configuration"],
  },
};

export const CLINIC_PROJECT = {
  name: "Annual risk review",
  description: "This year’s penetration test, the clinic’s risk register, and its incident response plan.",
  documents: ["penetration-test.pdf", "risk-register.xlsx", "response-plan.pdf"],
  /** The register is older than the plan, as a consultant would notice. */
  fixedFinding: "No written incident response plan",
  /** Where an answer only repeats what a document found. */
  merged: ["mfa", "backups", "training", "payment-verification"] satisfies ControlId[],
};

export const CLINIC_PLAN = {
  budget: 33_000,
  /** Funded whatever it removes, as are the critical and the required. */
  insisted: "passwords",
  notes: {
    "supported-systems": "The imaging vendor has to approve the upgrade first. It goes into next year’s budget.",
  } as Partial<Record<ControlId, string>>,
  owner: "Victor Salas",
  /** Who owns what is not the IT provider's work. */
  owners: {
    "Helen Marsh": ["response-plan", "breach-notification", "governance", "insurance"],
    "Renata Okafor": ["account-reviews", "vendor-review", "continuity-plan", "least-privilege"],
    "Tom Lindqvist": ["payment-verification"],
  } satisfies Record<string, ControlId[]>,
  done: ["payment-verification", "account-reviews"] as ControlId[],
  begun: ["mfa", "backups", "response-plan"] as ControlId[],
};

/** It has answered the questionnaire, and its first exercise is near. */
export const MANUFACTURER: SampleClient = {
  profile: {
    name: "Brannock Ridge Castings",
    industry: "Manufacturing",
    contact_name: "Paul Dressler",
    contact_email: "plant@brannockridge.example",
    contact_phone: "(555) 555-0163",
    revenue: 38_000_000,
    employees: 180,
    record_kinds: ["employee", "designs"],
    regions: ["US-WI"],
    people: [
      person("Ingrid Voss", "President"),
      person("Paul Dressler", "Plant manager"),
      person("Mei Tanaka", "Controller"),
      person("Owen Pruitt", "IT manager"),
    ],
    insurance: { ...POLICY, limit: 2_000_000, retention: 50_000, fraud_sublimit: 250_000, waiting_hours: 12 },
  },
  renewsIn: 41,
  answers: {
    yes: ["mfa", "firewall", "endpoint-protection", "physical-security", "payment-verification", "insurance"],
    partly: ["backups", "patching", "training", "inventory"],
    no: ["segmentation", "vendor-access", "vendor-review", "supported-systems", "continuity-plan"],
  },
};

/** Its engagement ended most of a year ago, so its yearly test is coming up. */
export const ACCOUNTANTS: SampleClient = {
  profile: {
    name: "Ashgrove & Tull Accountants",
    industry: "Other",
    contact_name: "Miriam Tull",
    contact_email: "partners@ashgrovetull.example",
    contact_phone: "(555) 555-0128",
    revenue: 2_900_000,
    employees: 16,
    records: 4_200,
    record_kinds: ["financial", "identity"],
    regions: ["US-IL"],
    regulations: ["ftc-safeguards"],
    people: [person("Miriam Tull", "Managing partner"), person("Dev Anand", "Office manager")],
  },
  answers: {
    yes: [
      "mfa",
      "passwords",
      "least-privilege",
      "account-reviews",
      "remote-access",
      "patching",
      "supported-systems",
      "endpoint-protection",
      "firewall",
      "backups",
      "stored-data-encryption",
      "encrypted-connections",
      "physical-security",
      "governance",
    ],
    partly: ["email-security", "training", "data-handling"],
    no: ["payment-verification", "response-plan"],
  },
};

/** It has only just called. */
export const SHOP: SampleClient = {
  profile: {
    name: "Juniper Lane Outfitters",
    industry: "Retail",
    contact_name: "Carla Whitcombe",
    contact_email: "hello@juniperlane.example",
    contact_phone: "(555) 555-0187",
  },
  answers: {},
};
