import type { ClientSize } from "../../model/client-size.ts";
import { type PolicyTerm, TYPICAL_LIMIT } from "../../model/policy.ts";
import type { RecordKind } from "../../model/profile-terms.ts";
import { SOURCES } from "../sources.ts";
import { assumed, derived, type Figure } from "./figure.ts";

/** The staff that each size is taken to have, and the span over which its range of control costs is spread. */
export const STAFF: Record<ClientSize, { usual: number; least: number; most: number }> = {
  Small: { usual: 20, least: 1, most: 49 },
  "Mid-size": { usual: 200, least: 50, most: 999 },
  Enterprise: { usual: 2_500, least: 1_000, most: 10_000 },
};

/** How costly it is to lose each kind of record, against a staff file. Assumptions. */
export const SENSITIVITY: Record<RecordKind, number> = {
  contact: 0.7,
  employee: 1,
  designs: 1,
  confidential: 1.2,
  student: 1.2,
  identity: 1.3,
  financial: 1.3,
  card: 1.3,
  health: 1.5,
};

/** What each set of rules adds to legal costs. An assumption. */
export const LEGAL_COST_PER_REGULATION = 0.15;

/** Coalition's yearly claim rates for under $25M, $25M to $100M and over $100M, each at a revenue inside its band. */
export const CLAIM_RATES: [revenue: number, rate: number][] = [
  [5e6, 0.0107],
  [50e6, 0.0399],
  [300e6, 0.0597],
];

/** The claims studies describe firms up to this revenue. */
export const LARGEST_STUDIED = 2e9;

/** Those that are the same for every client. */
export const CONSTANTS = {
  market_multiple: {
    name: "Incidents for each insured claim",
    ...derived(
      1 / 0.27,
      "The insurer says that its policyholders claim 73% less often than the market, so its rates are divided by 0.27.",
      SOURCES.coalition2025,
    ),
  },
  frequency_exponent: {
    name: "How fast incidents grow with revenue",
    ...assumed(
      0.2,
      "As a power of revenue. Reported incidents suggest about 0.06 and claims about 0.4.",
      SOURCES.iris2025,
    ),
  },
  cost_exponent: {
    name: "How fast costs grow with revenue",
    ...assumed(
      0.4,
      "As a power of revenue, fitted to mean claims by revenue band. Lost income grows in step with revenue.",
      SOURCES.netDiligence2025,
    ),
  },
  records_exponent: {
    name: "How fast notification and legal costs grow with records",
    ...assumed(
      0.3,
      "As a power: ten times the records doubles them. Claims show no flat cost per record.",
      SOURCES.netDiligence2025,
    ),
  },
  spread: {
    name: "How much incidents differ in size",
    ...assumed(1.2, "The sigma of a lognormal. At 1.2, one incident in twenty is seven times the typical one."),
  },
  part_spread: {
    name: "How much each cost varies by itself",
    ...assumed(0.5, "The sigma of a lognormal, on top of the incident’s size."),
  },
  usual_protection: {
    name: "Protection at the usual firm",
    ...assumed(0.5, "Published figures mix firms with and without each control. An unknown control counts as this."),
  },
  partial_protection: { name: "Protection from a partial control", ...assumed(0.5) },
  unavoidable_cost: {
    name: "Cost that no control removes",
    ...assumed(0.4, "Controls overlap, so even all of them leave this much of the usual cost."),
  },
  worst_multiple: {
    name: "Most that missing controls can multiply",
    ...assumed(4, "Outdated software alone goes with three times the claims.", SOURCES.coalition2023),
  },
  "finding.critical": {
    name: "Protection lost to a critical finding",
    ...assumed(0.8, "A control’s worst one counts."),
  },
  "finding.high": { name: "Protection lost to a high finding", ...assumed(0.5) },
  "finding.medium": { name: "Protection lost to a medium finding", ...assumed(0.25) },
  "finding.low": { name: "Protection lost to a low finding", ...assumed(0.1) },
};

/** Stands in when no policy is on file. A sub-limit that is not here is the limit. */
export const TYPICAL_POLICY: Partial<Record<PolicyTerm, Figure>> = {
  limit: assumed(TYPICAL_LIMIT, "Over half of one broker’s small buyers choose $1 million.", "Insureon"),
  retention: assumed(10_000, "Small firms’ retentions run from $1,000 to $100,000."),
  fraud_sublimit: assumed(250_000, "Usually $250,000 or less.", "Beltex Insurance"),
  waiting_hours: assumed(12, "Usually 8 to 24 hours.", "SimplCyber"),
};
