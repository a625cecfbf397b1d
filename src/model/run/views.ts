import { z } from "zod";
import { exerciseRole, step } from "../exercise-step.ts";
import { id, instant } from "../fields.ts";
import { CHANNELS } from "../story.ts";
import { heldOnPaper, observationFields, signOff, surveyForm } from "./events.ts";
import { CONFIDENCES, RATINGS, RUN_STATUSES, SURVEY_ITEMS } from "./terms.ts";

// What each screen is sent. The room's and the phones' are built up field by field, so that nothing leaks by being added.

const status = z.enum(RUN_STATUSES);
const number = z.int().describe("Of the last event that it reflects.");
const range = z.object({ low: z.number(), high: z.number() });
const observation = observationFields.extend({ id });

const shownStep = z.object({
  id,
  title: z.string(),
  description: z.string(),
  inject: z
    .object({ channel: z.enum(CHANNELS), from: z.string(), to: z.string(), subject: z.string(), detail: z.string() })
    .nullable(),
  questions: z.array(z.object({ who: z.string(), text: z.string() })),
  options: z.array(z.object({ id, label: z.string() })),
});

const tally = z.array(z.object({ option_id: id, votes: z.int(), confidence: z.record(z.enum(CONFIDENCES), z.int()) }));

const cost = z
  .object({
    threat: z.string(),
    total: range.describe("From a typical incident to a severe one."),
    uninsured: range,
    has_policy: z.boolean(),
    change: z.number().describe("What the decisions so far have added to the typical figure."),
  })
  .describe("An illustration, not an estimate.");

const stage = z.object({
  status,
  title: z.string(),
  client_name: z.string().nullable(),
  is_rehearsal: z.boolean(),
  is_hotwash: z.boolean(),
  scenario: z.string().describe("Only at the first step."),
  story_clock: z.string().nullable(),
  step: shownStep.nullable(),
  held_by: z
    .string()
    .nullable()
    .describe("Who alone has this step's inject, by name or else by role. `step` is null meanwhile."),
  tally: tally.nullable().describe("Null until the votes are revealed."),
  decision: z.object({ option_id: id, consequence: z.string() }).nullable(),
});

export const screenView = stage
  .extend({
    number,
    join: z.object({ address: z.string(), code: z.string(), is_shown: z.boolean() }).nullable(),
    present: z.int(),
    voted: z.int(),
    surveyed: z.int(),
    deadlines: z.array(z.object({ rule: z.string(), minutes_left: z.int().nullable() })),
    cost: cost.nullable(),
    objectives: z.array(z.object({ text: z.string(), rating: z.enum(RATINGS).nullable() })),
    agreed: z.array(observation.pick({ id: true, kind: true, text: true, owner: true, due: true })),
  })
  .meta({ id: "ScreenView" });

export const phoneView = stage
  .extend({
    number,
    me: z.object({
      name: z.string(),
      is_alone: z.boolean().describe("`step` is for this role only."),
      vote: z.object({ option_id: id, confidence: z.enum(CONFIDENCES).nullable() }).nullable(),
      said: z.array(z.object({ id, kind: z.enum(["answer", "question"]), text: z.string() })),
      has_surveyed: z.boolean(),
    }),
  })
  .meta({ id: "PhoneView" });

const person = z.object({
  id,
  name: z.string(),
  role: z.string(),
  roles: z.array(exerciseRole).describe("Those that the facilitator has confirmed."),
  has_phone: z.boolean(),
});

export const consoleView = z
  .object({
    number,
    status,
    position: z.int().describe("Rises with every move."),
    step_id: id.nullable(),
    trail: z.array(id).describe("The steps that led here, this one last."),
    ahead: z.array(id).describe("The steps to come, by the first option where the room has not decided."),
    passed: z.array(id).describe("The steps behind that were jumped over, dropped or taken back."),
    skipped: z.array(id),
    dropped: z.array(id),
    shared: z.array(id),
    added: z.array(step),
    clock: z.object({
      total_ms: z.number(),
      step_ms: z.record(id, z.number()),
      running_since: instant.nullable().describe("Add the time since then to the total and to the current step."),
    }),
    started_at: instant.nullable(),
    finished_at: instant.nullable(),
    locked: z.boolean(),
    cost_shown: z.boolean(),
    code_shown: z.boolean(),
    address: z.string().nullable(),
    people: z.array(person.extend({ has_voted: z.boolean(), has_answered: z.boolean(), has_surveyed: z.boolean() })),
    hands: z.record(id, z.record(id, z.int())),
    tallies: z.record(id, tally).describe("By step, once revealed."),
    decisions: z.record(id, z.object({ option_id: id.nullable(), reason: z.string() })),
    observations: z.array(observation),
    remarks: z.array(
      z.object({ id, step_id: id, name: z.string(), kind: z.enum(["answer", "question"]), text: z.string() }),
    ),
    ratings: z.record(id, z.object({ rating: z.enum(RATINGS).nullable(), note: z.string() })),
    survey: z.object({
      count: z.int(),
      means: z.partialRecord(z.enum(SURVEY_ITEMS), z.number()),
      comments: z.array(z.string()),
    }),
    sign_off: signOff,
    paper: heldOnPaper.nullable().describe("Null for a run that was held live."),
    survey_forms: z.array(surveyForm).describe("Those that were filled in on paper. `survey` includes them."),
    summary: z.object({ text: z.string(), replaces: z.string().optional() }).nullable().describe("Once it is edited."),
    cost: cost.nullable(),
  })
  .meta({ id: "RunState" });

const reach = z.object({
  mode: z.enum(["public", "lan", "local"]).describe("Phones join from anywhere, from this network, or not at all."),
  addresses: z.array(z.string()),
});

/** What the console's stream adds to the state, none of which is recorded. */
export const liveConsoleView = consoleView.extend({
  reach,
  connected: z.array(id).describe("The people whose phones are in touch."),
  screens: z.int(),
  checks: z.int().describe("How often a phone has passed the test of the network."),
});

export type ShownStep = z.infer<typeof shownStep>;
export type Tally = z.infer<typeof tally>;
export type RunCost = z.infer<typeof cost>;
export type Stage = z.infer<typeof stage>;
export type Person = z.infer<typeof person>;
export type Observation = z.infer<typeof observation>;
export type ScreenView = z.infer<typeof screenView>;
export type PhoneView = z.infer<typeof phoneView>;
export type ConsoleView = z.infer<typeof consoleView>;
export type Reach = z.infer<typeof reach>;
export type LiveConsoleView = z.infer<typeof liveConsoleView>;
