import type { Finding } from "./finding.ts";

type Standing = Pick<Finding, "state" | "fixed" | "risk_level" | "control" | "always_counts">;

/** Why an open finding is left out of estimates, scenarios and plans, unless the consultant says otherwise. */
export const reasonToLeaveOut = ({ fixed, risk_level, control }: Standing) =>
  (fixed && "it is fixed") ||
  (risk_level === "info" && "it is informational") ||
  (!control && "it has no control") ||
  null;

export const counts = (finding: Standing) =>
  finding.state === "open" && (finding.always_counts || !reasonToLeaveOut(finding));

/** Its source could have rated it and did not. An answer has no rating to give. */
export const isUnrated = ({ origin, rating, evidence }: Pick<Finding, "origin" | "rating" | "evidence">) =>
  origin === "reported" && rating === null && !evidence?.question;
