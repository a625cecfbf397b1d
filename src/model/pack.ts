import { z } from "zod";
import { id } from "./fields.ts";
import { marking } from "./house-style.ts";
import { deliverableKind, issuedReport, reportFormat } from "./issued.ts";

export const NO_CLIENT_TO_ISSUE_TO = "A document is issued to a client. Please give the exercise one first.";

/** Which records the documents are written from. */
const subject = z.object({
  client_id: id.nullable(),
  exercise_id: id.nullable().describe("Of a client, the one that was last run, or else the newest."),
  run_id: id.nullable().describe("Unless one is named, the latest that has finished."),
});

const entry = z.object({
  kind: deliverableKind,
  name: z.string(),
  formats: z.array(reportFormat),
  unavailable: z.string().nullable().describe("Why it cannot be written yet."),
  missing: z
    .array(
      z.object({
        message: z.string(),
        path: z.string().describe("The screen on which to put it right. It can be empty."),
      }),
    )
    .describe("What a reader would find lacking. None of it stops a download."),
  issued: issuedReport.nullable().describe("Its latest version."),
});

export const pack = subject
  .extend({ marking, items: z.array(entry), total: z.int() })
  .describe("The documents of an engagement, as they would be written now.")
  .meta({ id: "Pack" });

export type Subject = z.infer<typeof subject>;
export type Pack = z.infer<typeof pack>;
export type PackEntry = z.infer<typeof entry>;
export type Lack = PackEntry["missing"][number];
