export const SUBLIMITS = ["ransomware_sublimit", "fraud_sublimit", "interruption_sublimit"] as const;

export const POLICY_TERM_NAMES = {
  limit: "Limit",
  retention: "Retention",
  ransomware_sublimit: "Ransomware sub-limit",
  fraud_sublimit: "Fraud sub-limit",
  interruption_sublimit: "Lost income sub-limit",
  waiting_hours: "Waiting period",
} as const;

/** Stands in for the limit of a client that has no policy. */
export const TYPICAL_LIMIT = 1_000_000;

export type PolicyTerm = keyof typeof POLICY_TERM_NAMES;
export type PolicyTerms = Record<PolicyTerm, number>;

/** What is wrong with each term that the limit contradicts. */
export function contradictionsIn(terms: Partial<Record<PolicyTerm, number | null>>): [PolicyTerm, string][] {
  return (["retention", ...SUBLIMITS] as const)
    .filter((term) => (terms[term] ?? 0) > (terms.limit ?? Number.POSITIVE_INFINITY))
    .map((term) => [term, `The ${POLICY_TERM_NAMES[term].toLowerCase()} cannot be above the limit.`]);
}
