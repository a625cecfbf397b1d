import type { ControlId } from "../../model/control-ids.ts";
import { COST_PARTS, type CostPart } from "../../model/cost-part.ts";
import { SOURCES } from "../sources.ts";
import { assumed, type Figure } from "./figure.ts";

/**
 * What a control does alone to the threats that it bears on. The studies are overlapping
 * correlations, so every strength is an assumption, and is set below what its study suggests.
 */
export interface ControlEffect {
  /** The share of the avoidable incidents that it prevents. */
  likelihood?: Figure;
  /** The share of the avoidable cost that it saves, in `parts`. */
  impact?: Figure & { parts: readonly CostPart[] };
}

const prevents = (...figure: Parameters<typeof assumed>) => ({ likelihood: assumed(...figure) });
const saves = (parts: readonly CostPart[], ...figure: Parameters<typeof assumed>) => ({
  impact: { ...assumed(...figure), parts },
});

const EXPOSURE = ["notification", "legal", "lost_customers"] as const;
const SPREAD = ["response", "lost_income", "notification", "legal"] as const;
const { marsh2023 } = SOURCES;

export const CONTROL_EFFECTS: Record<ControlId, ControlEffect> = {
  mfa: prevents(0.28, "Firms with it throughout were 1.4 times less likely to have an incident.", marsh2023),
  passwords: prevents(0.1),
  "least-privilege": { ...prevents(0.05), ...saves(SPREAD, 0.12) },
  "account-reviews": prevents(0.08),
  "remote-access": prevents(0.2),
  inventory: prevents(0.04),
  patching: prevents(0.25, "Firms that patch severe flaws within a week had half the incidents.", marsh2023),
  "supported-systems": prevents(0.2, "Firms with outdated software had three times the claims.", SOURCES.coalition2023),
  "endpoint-protection": { ...prevents(0.15), ...saves(["response", "lost_income"], 0.15) },
  "secure-configuration": prevents(0.2, "Firms that harden automatically had nearly six times fewer.", marsh2023),
  "mobile-devices": prevents(0.08),
  firewall: prevents(0.12),
  segmentation: saves(SPREAD, 0.18),
  "ddos-protection": prevents(0.7),
  "cloud-configuration": prevents(0.12),
  "application-security": prevents(0.12),
  "security-testing": prevents(0.07),
  backups: saves(
    ["response", "lost_income", "ransom_or_fraud"],
    0.45,
    "Restoring from backups cost half as much as paying.",
    SOURCES.sophos2023,
  ),
  "stored-data-encryption": saves(EXPOSURE, 0.2),
  "encrypted-connections": prevents(0.04),
  "data-handling": saves(EXPOSURE, 0.25),
  "email-security": prevents(0.18),
  training: prevents(0.15, "Breaches cost 19% less where training was thorough.", SOURCES.ibm2024),
  "payment-verification": saves(["ransom_or_fraud"], 0.7),
  "insider-checks": prevents(0.3),
  "physical-security": prevents(0.03),
  "vendor-review": prevents(0.12),
  "vendor-access": prevents(0.1),
  governance: prevents(0.04),
  monitoring: saves(COST_PARTS, 0.15),
  "response-plan": saves(COST_PARTS, 0.2, "Breaches cost 26% less with a team and a tested plan.", SOURCES.ibm2019),
  "breach-notification": saves(["notification", "legal"], 0.2),
  "continuity-plan": saves(["lost_income", "lost_customers"], 0.35),
  // It changes who pays, and not what is lost.
  insurance: {},
};
