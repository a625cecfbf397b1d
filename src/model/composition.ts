import { z } from "zod";
import { id, line, prose } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { AUDIENCES, CAUSES, SECTOR_IDS } from "./story.ts";
import { THREAT_NAMES, THREATS } from "./threat.ts";

export const EXERCISE_MINUTES = { min: 60, max: 180, default: 120 } as const;

const LENGTH_RULE = `Please give a length from ${EXERCISE_MINUTES.min} to ${EXERCISE_MINUTES.max} minutes.`;
const SEED_RULE = "Please give a seed from 0 to 4,294,967,295.";

const threat = z.enum(THREATS, `Please choose a threat: ${THREATS.join(", ")}.`);
const audience = z.enum(AUDIENCES, "Please choose an audience: executive or technical.");
const minutes = z.int(LENGTH_RULE).min(EXERCISE_MINUTES.min, LENGTH_RULE).max(EXERCISE_MINUTES.max, LENGTH_RULE);
const seed = z.int(SEED_RULE).min(0, SEED_RULE).max(0xffff_ffff, SEED_RULE);
const sector = z.enum(SECTOR_IDS, `Please choose a sector: ${SECTOR_IDS.join(", ")}.`);

/** A threat may be given by the name on its button too. */
function threatId(given: unknown): unknown {
  const wanted = String(given).trim().toLowerCase();
  return THREATS.find((each) => each === wanted || THREAT_NAMES[each].toLowerCase() === wanted) ?? given;
}

export const tellingRequest = z.object({
  threat: z.preprocess(threatId, threat),
  minutes: minutes.default(EXERCISE_MINUTES.default),
  audience: audience.default("executive"),
  seed: seed.optional().describe("The same seed gives the same telling. Left out, each telling differs."),
  plot: line()
    .optional()
    .describe("One of the threat's plots. With no plot and no seed, one that the client has not had."),
  sector: sector.optional().describe("Left out, it follows the client's industry and, under Other, its name."),
});

/** How an exercise was generated. */
export const composition = z
  .object({
    threat,
    plot: line(1),
    audience,
    minutes,
    sector,
    seed,
    ransom: z.int().min(0).optional().describe("What the story’s extortionists demand, in dollars."),
    parts: z.record(id, z.enum(CAUSES)).describe("The part that a finding plays in the story, by its id."),
    left_out: z.array(id).max(LIMITS.exerciseFindings).describe("The findings that there was no time for."),
    particulars: z
      .array(z.object({ text: prose(1), neutral: prose() }))
      .max(LIMITS.listItems)
      .describe("Each piece of text that came from the client, and what a template says in its place."),
  })
  .meta({ id: "Composition" });

export type TellingRequest = z.infer<typeof tellingRequest>;
