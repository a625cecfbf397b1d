import type { CostPart } from "../../model/cost-part.ts";
import type { Kept } from "../../model/estimate.ts";
import type { PolicyTerms } from "../../model/policy.ts";
import type { ThreatModel } from "./threats.ts";

/** What the insurer pays for one incident, and why the client keeps the rest. Together they are its whole cost. */
export function settleClaim(
  parts: Record<CostPart, number>,
  daysDown: number,
  { threat, isExtortion }: Pick<ThreatModel, "threat" | "isExtortion">,
  terms: PolicyTerms,
): Kept & { paid: number } {
  const waiting_period = daysDown > 0 ? parts.lost_income * Math.min(terms.waiting_hours / 24 / daysDown, 1) : 0;
  const income = parts.lost_income - waiting_period;
  const services = parts.response + parts.notification + parts.legal;
  const covered = services + income + parts.ransom_or_fraud;
  const retention = Math.min(terms.retention, covered);

  const payment = Math.min(parts.ransom_or_fraud, isExtortion ? terms.ransomware_sublimit : terms.fraud_sublimit);
  const capped = services + Math.min(income, terms.interruption_sublimit) + payment;
  const payable = Math.min(covered - retention, capped, threat === "ransomware" ? terms.ransomware_sublimit : capped);
  const paid = Math.min(payable, terms.limit);
  return {
    paid,
    retention,
    waiting_period,
    not_covered: parts.lost_customers,
    above_sublimits: covered - retention - payable,
    above_limit: payable - paid,
  };
}
