import { LIMITS } from "./limits.ts";
import { shorten } from "./text.ts";

// The mark is part of a sample client's name, so that no list, screen, mail or file can show the one without the other.
const MARK = " (sample)";

export const isSampleName = (name?: string | null) => Boolean(name?.includes(MARK));

export const markedAsSample = (name: string) =>
  isSampleName(name) ? name : shorten(name, LIMITS.nameLength - MARK.length) + MARK;

/** For the inside of a story, where nobody would say it. */
export const withoutSampleMark = (name: string) => name.replace(MARK, "");

/** Of its loading, in order. */
export const SAMPLE_STAGES = {
  waiting: "Getting ready",
  documents: "Reading the clinic’s documents",
  estimate: "Estimating its losses",
  exercise: "Writing and playing the exercise",
  plan: "Drafting the improvement plan",
  reports: "Writing the reports",
  others: "Adding the other clients",
} as const;
export type SampleStage = keyof typeof SAMPLE_STAGES;
