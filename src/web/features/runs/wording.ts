import { CONFIDENCE_NAMES, CONFIDENCES } from "../../../model/run/terms.ts";
import type { Tally } from "../../../model/run/views.ts";
import { plural } from "../../../model/text.ts";

export const OBSERVATION_PROMPTS = {
  strength: "What went well?",
  gap: "What was missing?",
  action: "What is to be done?",
};

/** "2 sure, 1 unsure". */
export const confidenceOf = ({ confidence }: Tally[number]) =>
  [...CONFIDENCES]
    .reverse()
    .flatMap((level) => (confidence[level] > 0 ? `${confidence[level]} ${CONFIDENCE_NAMES[level].toLowerCase()}` : []))
    .join(", ");

export function timeLeftOf(minutes: number | null): string {
  // A rule without a number of days says “immediately” or the like, which is no licence to wait.
  if (minutes === null) return "Without delay";
  const hours = Math.floor(Math.abs(minutes) / 60);
  const span =
    hours >= 96
      ? plural(Math.floor(hours / 24), "day")
      : hours >= 1
        ? plural(hours, "hour")
        : plural(Math.abs(minutes), "minute");
  return minutes < 0 ? `Was due ${span} ago` : `${span} left`;
}
