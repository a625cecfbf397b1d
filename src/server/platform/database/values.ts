import { type KyselyPlugin, SqliteQueryCompiler, type UnknownRow } from "kysely";
import { DAY_MS } from "../../../model/calendar.ts";

// The one place that evens out the two databases' types. Queries see booleans, parsed JSON,
// numbers and ISO instants on both.

const BOOLEAN_COLUMNS = new Set([
  "emailVerified",
  "twoFactorEnabled",
  "requires_two_factor",
  "made_with_two_factor",
  "selected",
  "fixed",
  "found_by_model",
  "read",
  "handled",
  "always_counts",
  "kept_apart",
  "is_template",
  "is_rehearsal",
  "in_calendar",
  "is_deferred",
  "is_dismissed",
  "is_latest",
]);
const JSON_COLUMNS = new Set([
  "analysis_warnings",
  "security_findings",
  "analysis_progress",
  "reading",
  "column_mappings",
  "cost",
  "evidence",
  "hosts",
  "edited_fields",
  "objectives",
  "participants",
  "steps",
  "findings",
  "composition",
  "script",
  "cost_basis",
  "action",
  "payload",
  "settings",
  "record_kinds",
  "systems",
  "vendors",
  "regions",
  "regulations",
  "people",
  "insurance",
  "assumptions",
  "details",
  "notice",
  "budget",
  "first_steps",
  "csf",
  "duties",
  "sources",
  "texts",
  "files",
  "missing",
]);

function convertingResults(convert: (column: string, value: unknown) => unknown): KyselyPlugin {
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      for (const row of result.rows as UnknownRow[]) {
        for (const column in row) {
          if (row[column] !== null) row[column] = convert(column, row[column]);
        }
      }
      return result;
    },
  };
}

export const sqliteResults = convertingResults((column, value) => {
  if (BOOLEAN_COLUMNS.has(column)) return value === 1;
  return JSON_COLUMNS.has(column) ? JSON.parse(value as string) : value;
});

export const postgresResults = convertingResults((_, value) => (value instanceof Date ? value.toISOString() : value));

export class BooleanAwareSqliteCompiler extends SqliteQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(typeof parameter === "boolean" ? Number(parameter) : parameter);
  }
}

export const now = () => new Date().toISOString();
export const fromNow = (milliseconds: number) => new Date(Date.now() + milliseconds).toISOString();
export const daysFromNow = (days: number) => fromNow(days * DAY_MS);
