import { z } from "zod";
import { id } from "./fields.ts";
import { keysOf } from "./keys.ts";
import { SAMPLE_STAGES } from "./sample-terms.ts";

const count = z.int();
const records = z.object({
  projects: count,
  documents: count,
  findings: count,
  exercises: count,
  runs: count,
  actions: count,
  reports: count,
  issued_reports: count,
});

export const sample = z
  .object({
    status: z.enum(["absent", "loading", "failed", "loaded"]),
    stage: z.enum(keysOf(SAMPLE_STAGES)).nullable().describe("While it is loading."),
    clients: z.array(z.object({ id, name: z.string() })).describe("The one with the whole engagement comes first."),
    has_own_clients: z.boolean().describe("The workspace has a client that is no part of the sample."),
  })
  .meta({ id: "Sample" });

export const sampleContents = z.object({
  all: records.describe("What removing the sample deletes with its clients."),
  changed: records.describe("Those of them that were added or changed after it was loaded."),
});

export type Sample = z.infer<typeof sample>;
export type SampleRecords = z.infer<typeof records>;
export type SampleContents = z.infer<typeof sampleContents>;
