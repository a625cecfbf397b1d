import { z } from "zod";
import { estimate } from "./estimate.ts";
import { id, instant, listQuery, oneLine, prose } from "./fields.ts";
import { evidence, riskLevel } from "./finding.ts";
import { LIMITS } from "./limits.ts";

export const REPORT_KIND_NAMES = { estimate: "Muster estimate", threatcaptain: "ThreatCaptain report" } as const;
export const CURRENCIES = ["USD", "EUR", "GBP", "CAD", "AUD", "CHF"] as const;
export const REPORT_FILE_TYPES = [".pdf", ".json", ".csv", ".xlsx"];

const kind = z.enum(["estimate", "threatcaptain"]);
const currency = z.enum(CURRENCIES);

const within = (max: number, message: string) => z.number(message).min(0, message).max(max, message);

const ID_RULE = "Please enter a valid ThreatCaptain report ID.";
export const externalId = oneLine(100, ID_RULE).regex(/[\p{L}\d]/u, ID_RULE);

const entry = z.object({
  text: prose(1, "Please give the text, or remove this line."),
  risk_level: riskLevel.nullable().default(null),
  place: evidence.pick({ page: true, sheet: true, row: true }).default({}),
});
const entries = z
  .array(entry)
  .max(LIMITS.reportEntries, `A report can list at most ${LIMITS.reportEntries}.`)
  .default([]);

const figures = {
  breach_cost: within(100e9, "Please give an amount from 0 to 100 billion.")
    .overwrite(Math.round)
    .nullable()
    .default(null),
  currency: currency.default("USD"),
  probability: within(1, "Please give a probability from 0% to 100%.")
    .nullable()
    .default(null)
    .describe("From 0 to 1."),
  risk_score: within(1_000, "Please give a score from 0 to 1,000.").nullable().default(null),
  risk_scale: within(1_000, "Please give a number from 1 to 1,000.")
    .min(1, "Please give a number from 1 to 1,000.")
    .nullable()
    .default(null)
    .describe("What the score is out of."),
};

export const imported = z.object({
  filename: oneLine(LIMITS.nameLength).default(""),
  gaps: entries,
  recommendations: entries,
});

/** What was read from a file, for a person to correct. Nothing is stored yet. */
export const reportReading = imported.extend({
  ...figures,
  external_id: z.string().nullable().describe("As the file gives it."),
  client_name: z.string().nullable(),
  quotes: z
    .partialRecord(z.enum(["breach_cost", "probability", "risk_score"]), z.string())
    .describe("Where each figure was read."),
  warnings: z.array(z.string()),
});

export const reportImport = imported
  .extend({ ...figures, external_id: externalId, client_id: z.uuid("Please choose a client.").toLowerCase() })
  .refine(({ risk_score, risk_scale }) => (risk_score ?? 0) <= (risk_scale ?? Number.POSITIVE_INFINITY), {
    path: ["risk_score"],
    error: "The score cannot be above what it is out of.",
  })
  .refine(
    ({ breach_cost, probability, risk_score, gaps, recommendations }) =>
      (breach_cost ?? probability ?? risk_score ?? gaps[0] ?? recommendations[0]) !== undefined,
    { path: ["breach_cost"], error: "Please give at least one figure, gap or recommendation." },
  );

export const newEstimate = z.object({ title: oneLine(LIMITS.nameLength).optional() });

export const reportSummary = z
  .object({
    id,
    kind,
    client_id: id,
    client_name: z.string(),
    title: z.string(),
    external_id: z.string().nullable(),
    breach_cost: z.number().nullable().describe("Of an estimate, the mean cost of one incident."),
    currency,
    probability: z.number().nullable(),
    risk_score: z.number().nullable(),
    risk_scale: z.number().nullable(),
    finding_count: z.int(),
    created_at: instant,
    updated_at: instant,
  })
  .meta({ id: "ReportSummary" });

export const report = z
  .discriminatedUnion("kind", [
    reportSummary.extend({ kind: z.literal("estimate"), content: estimate }),
    reportSummary.extend({ kind: z.literal("threatcaptain"), content: imported }),
  ])
  .meta({ id: "Report" });

export const reportQuery = listQuery(["title", "client_name", "breach_cost", "updated_at"], "-updated_at").extend({
  client_id: id.optional(),
  kind: kind.optional(),
  external_id: externalId.optional(),
});

export const reportTotals = z.object({
  average_breach_cost: z.number().nullable().describe("Over each client's latest report that gives one in US dollars."),
  currency: z.literal("USD"),
  clients: z.int(),
});

export type Currency = z.infer<typeof currency>;
export type ReportEntry = z.infer<typeof entry>;
export type ReportReading = z.infer<typeof reportReading>;
export type ReportImport = z.infer<typeof reportImport>;
export type ReportSummary = z.infer<typeof reportSummary>;
export type Report = z.infer<typeof report>;
export type ReportQuery = z.infer<typeof reportQuery>;
