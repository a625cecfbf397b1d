/** Most severe first. */
export const RISK_LEVELS = ["critical", "high", "medium", "low", "info"] as const;
export type RiskLevel = (typeof RISK_LEVELS)[number];

/** Lower is more severe. */
export const rankOf = (level: RiskLevel) => RISK_LEVELS.indexOf(level);
