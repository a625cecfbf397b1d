import { keysOf } from "./keys.ts";

export const COST_PART_NAMES = {
  response: "Response and repair",
  lost_income: "Lost income",
  ransom_or_fraud: "Ransom or fraud",
  notification: "Notification",
  legal: "Legal costs and fines",
  lost_customers: "Lost customers",
} as const;

export type CostPart = keyof typeof COST_PART_NAMES;
export const COST_PARTS = keysOf(COST_PART_NAMES);

export const byPart = <Value>(valueAt: (part: CostPart) => Value) =>
  Object.fromEntries(COST_PARTS.map((part) => [part, valueAt(part)])) as Record<CostPart, Value>;
