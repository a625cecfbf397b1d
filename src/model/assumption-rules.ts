import { CONTROL_IDS, type ControlId } from "./control-ids.ts";
import { THREATS, type Threat } from "./threat.ts";

export const UNITS = ["dollars", "count", "share", "per-year", "days", "hours", "factor"] as const;
export type Unit = (typeof UNITS)[number];

export interface Rule {
  unit: Unit;
  min: number;
  max: number;
}

const rule = (unit: Unit, min: number, max: number): Rule => ({ unit, min, max });
const [DOLLARS, SHARE, FACTOR] = [rule("dollars", 0, 10e9), rule("share", 0, 1), rule("factor", 0.1, 10)];
const [EXPONENT, STRENGTH] = [rule("factor", 0, 1), rule("share", 0, 0.9)];

// The names are stored and promised to scripts: add to them, and never rename one.

export const GENERAL_RULES = {
  revenue: rule("dollars", 1_000, 100e9),
  employees: rule("count", 1, 1_000_000),
  records: rule("count", 0, 10e9),
  daily_loss_share: SHARE,
  uncertainty: rule("factor", 1, 10),
  market_multiple: FACTOR,
  frequency_exponent: EXPONENT,
  industry_frequency: FACTOR,
  claims_floor: SHARE,
  cost_exponent: EXPONENT,
  industry_cost: FACTOR,
  records_exponent: EXPONENT,
  sensitivity: FACTOR,
  regulation: FACTOR,
  spread: rule("factor", 0, 2.5),
  part_spread: EXPONENT,
  ceiling: rule("dollars", 1_000, 100e9),
  usual_protection: SHARE,
  partial_protection: SHARE,
  unavoidable_cost: SHARE,
  worst_multiple: rule("factor", 1, 10),
  "finding.critical": SHARE,
  "finding.high": SHARE,
  "finding.medium": SHARE,
  "finding.low": SHARE,
  "policy.limit": rule("dollars", 1_000, 10e9),
  "policy.retention": DOLLARS,
  "policy.ransomware_sublimit": DOLLARS,
  "policy.fraud_sublimit": DOLLARS,
  "policy.interruption_sublimit": DOLLARS,
  "policy.waiting_hours": rule("hours", 0, 720),
};

export const THREAT_RULES = {
  frequency: rule("per-year", 0, 4),
  days: rule("days", 0, 180),
  response: DOLLARS,
  payment_chance: SHARE,
  payment: DOLLARS,
  exposure_chance: SHARE,
  notification: DOLLARS,
  legal: DOLLARS,
  lost_customers: DOLLARS,
};

const CONTROL_RULES = { likelihood: STRENGTH, impact: STRENGTH, cost: DOLLARS };

export type AssumptionId =
  keyof typeof GENERAL_RULES | `${Threat}.${keyof typeof THREAT_RULES}` | `${ControlId}.${keyof typeof CONTROL_RULES}`;

const under = (owners: readonly string[], rules: Record<string, Rule>) =>
  owners.flatMap((owner) => Object.entries(rules).map(([name, each]) => [`${owner}.${name}`, each] as const));

export const ASSUMPTION_RULES: ReadonlyMap<string, Rule> = new Map([
  ...Object.entries(GENERAL_RULES),
  ...under(THREATS, THREAT_RULES),
  ...under(CONTROL_IDS, CONTROL_RULES),
]);

const digits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 12 }).format;

const WORDINGS: Record<Unit, (value: number) => string> = {
  dollars: (value) => `$${digits(value)}`,
  count: digits,
  share: (value) => `${digits(value * 100)}%`,
  "per-year": (value) => `${digits(value * 100)}% a year`,
  days: (value) => `${digits(value)} ${value === 1 ? "day" : "days"}`,
  hours: (value) => `${digits(value)} ${value === 1 ? "hour" : "hours"}`,
  factor: digits,
};

export const withUnit = (value: number, unit: Unit) => WORDINGS[unit](value);

export const isWithin = (value: number, { min, max }: Rule) => value >= min && value <= max;

export const ruleMessage = ({ unit, min, max }: Rule) =>
  `Please give a number from ${withUnit(min, unit)} to ${withUnit(max, unit)}.`;
