import type { THREAT_RULES } from "../../model/assumption-rules.ts";
import type { Threat } from "../../model/threat.ts";
import { SOURCES } from "../sources.ts";
import { assumed, type Figure, published } from "./figure.ts";

/** The figures below are for a firm with this revenue, and the usual controls. */
export const REFERENCE_REVENUE = 25_000_000;

export type ThreatFigure = keyof typeof THREAT_RULES;

export const THREAT_FIGURE_NAMES: Record<ThreatFigure, string> = {
  frequency: "How often it happens",
  days: "Time down, on average",
  response: "Response and repair, on average",
  payment_chance: "Chance that money is paid or stolen",
  payment: "The sum, on average, when it is",
  exposure_chance: "Chance that records are exposed",
  notification: "Notification, on average, when they are",
  legal: "Legal costs and fines, on average, when they are",
  lost_customers: "Lost customers, on average",
};

/** A figure that is left out is zero. `frequency` is the yearly rate of insurance claims. */
interface ThreatEntry extends Partial<Record<ThreatFigure, Figure>> {
  frequency: Figure;
  /** The payment is a ransom, which the firm may refuse. Otherwise it is money that was stolen. */
  isExtortion?: boolean;
}

const { coalition2025, netDiligence2024, coveware2025 } = SOURCES;
const NO_RATE = "No study that we found gives small firms’ rate for this.";

export const THREAT_FIGURES: Record<Threat, ThreatEntry> = {
  ransomware: {
    isExtortion: true,
    frequency: published(0.0031, "0.31% of policyholders claimed for ransomware in 2024.", coalition2025),
    days: assumed(12, "53% of victims recover within a week, and a few take months.", SOURCES.sophos2025),
    response: assumed(
      110_000,
      "Forensics averages $58,000 and restoration $18,000. The rest is for counsel and overtime.",
      coalition2025,
    ),
    payment_chance: published(0.23, "23% of victims paid.", coveware2025),
    payment: published(377_000, "The mean ransom paid was $377,000.", coveware2025),
    exposure_chance: assumed(0.5),
    notification: assumed(30_000),
    legal: assumed(50_000),
    lost_customers: assumed(25_000),
  },
  "data-breach": {
    isExtortion: true,
    frequency: assumed(0.002, NO_RATE),
    days: assumed(1),
    response: assumed(45_000, "Claims for a break-in average $78,000 in all.", netDiligence2024),
    payment_chance: assumed(0.05),
    payment: assumed(100_000),
    exposure_chance: assumed(1),
    notification: assumed(25_000),
    legal: assumed(35_000),
    lost_customers: assumed(25_000),
  },
  phishing: {
    frequency: published(0.0044, "0.44% of policyholders claimed for a hijacked mailbox in 2024.", coalition2025),
    days: assumed(0.25),
    response: assumed(28_000, "Claims for a hijacked mailbox average $35,000 in all.", coalition2025),
    payment_chance: published(0.29, "29% of hijacked mailboxes led to a fraudulent transfer.", coalition2025),
    payment: assumed(40_000, "Kept low, since the large transfers are counted under Social Engineering."),
    exposure_chance: assumed(0.3),
    notification: assumed(12_000),
    legal: assumed(15_000),
    lost_customers: assumed(3_000),
  },
  ddos: {
    frequency: assumed(0.0006, NO_RATE),
    days: assumed(1.5),
    response: assumed(25_000),
    lost_customers: assumed(15_000),
  },
  insider: {
    frequency: assumed(0.0008, NO_RATE),
    days: assumed(0.5),
    response: assumed(20_000, "Claims for a rogue employee average $50,000 in all.", netDiligence2024),
    payment_chance: assumed(0.2),
    payment: assumed(50_000),
    exposure_chance: assumed(0.4),
    notification: assumed(10_000),
    legal: assumed(20_000),
    lost_customers: assumed(5_000),
  },
  "supply-chain": {
    frequency: assumed(0.0012, NO_RATE),
    days: assumed(6),
    response: assumed(60_000, "Claims for ransomware at a supplier average $241,000 in all.", SOURCES.atBay2025),
    exposure_chance: assumed(0.5),
    notification: assumed(35_000),
    legal: assumed(60_000),
    lost_customers: assumed(30_000),
  },
  "cloud-outage": {
    frequency: assumed(0.002, `${NO_RATE} Only an outage that is long enough to hurt is counted.`),
    days: assumed(2.5),
    response: assumed(12_000, "Claims of the kind that includes outages average $49,000 in all.", coalition2025),
    lost_customers: assumed(8_000),
  },
  "zero-day": {
    isExtortion: true,
    frequency: assumed(0.0004, NO_RATE),
    days: assumed(4),
    response: assumed(80_000),
    payment_chance: assumed(0.1),
    payment: assumed(200_000),
    exposure_chance: assumed(0.5),
    notification: assumed(30_000),
    legal: assumed(45_000),
    lost_customers: assumed(20_000),
  },
  "social-engineering": {
    frequency: published(0.0044, "0.44% of policyholders claimed for a fraudulent transfer in 2024.", coalition2025),
    response: assumed(15_000),
    payment_chance: assumed(0.9, "A few transfers are stopped or recovered in full."),
    payment: published(185_000, "The mean fraudulent transfer was $185,000, before any recovery.", coalition2025),
    exposure_chance: assumed(0.05),
    notification: assumed(10_000),
    legal: assumed(15_000),
    lost_customers: assumed(3_000),
  },
};
