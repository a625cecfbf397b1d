import type { Industry } from "../model/client.ts";
import type { RecordKind, Regulation } from "../model/profile-terms.ts";
import type { Sector } from "../model/story.ts";
import { assumed, derived, type Figure, published } from "./loss/figure.ts";
import { SOURCES } from "./sources.ts";

interface IndustryEntry {
  /** Whose words and legal duties its exercises are told with. */
  sector: Sector;
  frequency: Figure;
  cost: Figure;
  /** The rest are assumptions, and describe the firm that the two factors stand for. */
  revenuePerEmployee: number;
  recordsPerEmployee: number;
  /** The share of a day's revenue that a day down loses for good. */
  dailyLossShare: number;
  recordKinds: RecordKind[];
  regulations: Regulation[];
}

const likelihood = (factor: number) =>
  published(factor, "This sector’s chance of a reported incident, against the median firm’s.", SOURCES.iris2025);

const meanClaim = (thousands: number) =>
  derived(thousands / 115, `This sector’s mean claim is $${thousands},000, against $115,000.`, SOURCES.coalition2025);

/** For the sectors that Coalition does not list. */
const meanIncident = (thousands: number) =>
  derived(
    thousands / 224,
    `This sector’s mean incident is $${thousands},000, against $224,000 for the middle one of seven sectors.`,
    SOURCES.netDiligence2024,
  );

export const INDUSTRY_FACTS: Record<Industry, IndustryEntry> = {
  Finance: {
    sector: "finance",
    frequency: likelihood(1.44),
    cost: meanClaim(95),
    revenuePerEmployee: 300_000,
    recordsPerEmployee: 300,
    dailyLossShare: 0.15,
    recordKinds: ["financial", "identity"],
    regulations: ["ftc-safeguards"],
  },
  Healthcare: {
    sector: "healthcare",
    frequency: likelihood(1.34),
    cost: meanClaim(145),
    revenuePerEmployee: 150_000,
    recordsPerEmployee: 400,
    dailyLossShare: 0.3,
    recordKinds: ["health"],
    regulations: ["hipaa"],
  },
  Technology: {
    sector: "technology",
    frequency: likelihood(1.55),
    cost: meanClaim(131),
    revenuePerEmployee: 220_000,
    recordsPerEmployee: 1_000,
    dailyLossShare: 0.2,
    recordKinds: ["confidential", "designs"],
    regulations: [],
  },
  Manufacturing: {
    sector: "manufacturing",
    frequency: likelihood(1.03),
    cost: meanClaim(105),
    revenuePerEmployee: 280_000,
    recordsPerEmployee: 20,
    dailyLossShare: 0.3,
    recordKinds: ["employee", "designs"],
    regulations: [],
  },
  Retail: {
    sector: "retail",
    frequency: likelihood(1.19),
    cost: meanClaim(118),
    revenuePerEmployee: 200_000,
    recordsPerEmployee: 600,
    dailyLossShare: 0.35,
    recordKinds: ["contact", "card"],
    regulations: ["pci-dss"],
  },
  Education: {
    sector: "education",
    frequency: likelihood(1.6),
    cost: meanIncident(131),
    revenuePerEmployee: 90_000,
    recordsPerEmployee: 80,
    dailyLossShare: 0.1,
    recordKinds: ["student"],
    regulations: ["ferpa"],
  },
  Government: {
    sector: "government",
    frequency: likelihood(1.34),
    cost: meanIncident(147),
    revenuePerEmployee: 150_000,
    recordsPerEmployee: 200,
    dailyLossShare: 0.1,
    recordKinds: ["identity"],
    regulations: [],
  },
  Other: {
    sector: "other",
    frequency: assumed(1, "Taken as the median firm."),
    cost: assumed(1, "Taken as the average of all sectors."),
    revenuePerEmployee: 170_000,
    recordsPerEmployee: 150,
    dailyLossShare: 0.2,
    recordKinds: ["contact", "employee"],
    regulations: [],
  },
};
