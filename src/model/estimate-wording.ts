import type { Assumption, Cover, Estimate, Insurance, Investment, Kept } from "./estimate.ts";
import { roughDays, roughPercent } from "./rough.ts";
import { formatDollars } from "./text.ts";

// An estimate's words, which are the same on screen and on paper.

export const KEPT_NAMES: Record<keyof Kept, string> = {
  retention: "The retention",
  waiting_period: "The waiting period",
  not_covered: "Lost customers, not covered",
  above_sublimits: "Above a sub-limit",
  above_limit: "Above the limit",
};

export const BASIS_NAMES: Record<Assumption["basis"], string> = {
  client: "From the profile.",
  published: "Published.",
  derived: "Worked out from a source.",
  assumed: "Assumption.",
};

export const ADVICE_NAMES: Record<Investment["advice"], string> = {
  add: "Missing",
  finish: "Partly in place",
  settle: "The evidence conflicts",
  ask: "Not known",
};

export const downFor = (days: number) =>
  days < 0.02 ? "The business keeps running" : `Stops work for ${roughDays(days)}`;

/** That no simulated year used up a limit does not make it impossible. */
export const exhaustionOf = ({ exhaustion_probability }: Cover) =>
  roughPercent(Math.max(exhaustion_probability, Number.MIN_VALUE));

/** The policy and its alternatives, the lowest limit first. */
export const coversOf = (insurance: Insurance) =>
  [insurance, ...(insurance.without_sublimits ? [insurance.without_sublimits] : []), ...insurance.other_limits]
    .toSorted((a, b) => a.limit - b.limit)
    .map((cover) => ({
      cover,
      name: `${formatDollars(cover.limit)}${cover === insurance ? ", as above" : cover === insurance.without_sublimits ? ", no sub-limits" : ""}`,
    }));

export const COVER_CAVEAT =
  "The other terms stay as they are. Premiums, exclusions and conditions are not counted: a broker should read the wording.";

export const caveatOf = ({ years, uncertainty }: Estimate) =>
  `From ${years.toLocaleString("en-US")} simulated years, in US dollars, rounded to two digits, so parts may not add up exactly. Averages could be out by a factor of ${uncertainty} either way. This is an estimate to decide by, and no forecast, quote or legal advice.`;
