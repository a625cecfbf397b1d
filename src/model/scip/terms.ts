import { keysOf } from "../keys.ts";

// The keys are stored and promised to scripts: add to them, and never rename one.

export const ACTION_STATUS_NAMES = {
  "not-started": "Not started",
  "in-progress": "In progress",
  done: "Done",
} as const;
export const DECISION_NAMES = { mitigate: "Mitigate", transfer: "Transfer", accept: "Accept" } as const;
export const EFFORT_NAMES = { low: "Days", medium: "Weeks", high: "Months" } as const;
export const GOAL_NAMES = { expected: "An average year", severe: "A severe year" } as const;

export const SOURCE_NAMES = {
  finding: "Finding",
  gap: "Gap in the exercise",
  agreed: "Action from the exercise",
  recommendation: "Imported recommendation",
  control: "State of the control",
} as const;

export const HORIZONS = [
  { name: "First 30 days", days: 30 },
  { name: "By 90 days", days: 90 },
  { name: "By 12 months", days: 365 },
] as const;

export const ACTION_STATUSES = keysOf(ACTION_STATUS_NAMES);
export const DECISIONS = keysOf(DECISION_NAMES);
export const EFFORTS = keysOf(EFFORT_NAMES);
/** The risk levels that call for work. */
export const PRIORITIES = ["critical", "high", "medium", "low"] as const;
export type Priority = (typeof PRIORITIES)[number];
export const GOALS = keysOf(GOAL_NAMES);

export type Effort = keyof typeof EFFORT_NAMES;
export type Goal = keyof typeof GOAL_NAMES;
