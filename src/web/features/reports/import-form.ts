import { zodResolver } from "@hookform/resolvers/zod";
import type { Resolver } from "react-hook-form";
import { z } from "zod";
import { type ReportEntry, type ReportImport, type ReportReading, reportImport } from "../../../model/report.ts";
import { asTyped, readTyped } from "../../typed-numbers.ts";

const asRows = (entries: ReportEntry[]) => entries.map((entry) => ({ ...entry, risk_level: entry.risk_level ?? "" }));

/** What was read, as the form's fields hold it. */
export const valuesOf = (reading: ReportReading, external_id: string, client_id: string) => ({
  external_id,
  client_id,
  filename: reading.filename,
  currency: reading.currency,
  breach_cost: asTyped(reading.breach_cost, "dollars"),
  probability: asTyped(reading.probability, "share"),
  risk_score: asTyped(reading.risk_score, "factor"),
  risk_scale: asTyped(reading.risk_scale, "factor"),
  gaps: asRows(reading.gaps),
  recommendations: asRows(reading.recommendations),
});

export type Values = ReturnType<typeof valuesOf>;

const asEntries = (rows: Values["gaps"]) => rows.map((row) => ({ ...row, risk_level: row.risk_level || null }));

const schema = z.preprocess(
  (values: Values) => ({
    ...values,
    breach_cost: readTyped(values.breach_cost, "dollars"),
    probability: readTyped(values.probability, "share"),
    risk_score: readTyped(values.risk_score, "factor"),
    risk_scale: readTyped(values.risk_scale, "factor"),
    gaps: asEntries(values.gaps),
    recommendations: asEntries(values.recommendations),
  }),
  reportImport,
);

export const resolver = zodResolver(schema) as Resolver<Values, unknown, ReportImport>;
