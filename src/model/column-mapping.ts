import { z } from "zod";
import { COLUMN_ROLES, MOST_COLUMNS, MOST_TABLES, SAMPLE_CELL_LENGTH } from "./column-roles.ts";
import { line } from "./fields.ts";
import { keysOf } from "./keys.ts";
import { storable } from "./text.ts";

const roles = z.array(z.enum(keysOf(COLUMN_ROLES)).nullable()).max(MOST_COLUMNS);

/** A table is known by the text of one row, so a mapping still fits when the reader finds other tables around it. */
export const columnMapping = z
  .object({
    sheet: line().nullable().default(null),
    header: z
      .array(z.string().overwrite(storable).max(SAMPLE_CELL_LENGTH))
      .min(1)
      .max(MOST_COLUMNS)
      .describe("The header row's cells."),
    header_is_data: z.boolean().default(false).describe("The table has no header, and that row is its first finding."),
    roles: roles.describe("What each column holds. With no title, the table yields nothing."),
  })
  .refine(
    ({ roles }) => roles.every((role, index) => !role || role === "description" || roles.indexOf(role) === index),
    { path: ["roles"], error: "Only the description can come from more than one column." },
  )
  .meta({ id: "ColumnMapping" });

export const columnMappings = z.object({ mappings: z.array(columnMapping).max(MOST_TABLES) });

export const tableSample = z
  .object({
    sheet: z.string().nullable(),
    page: z.int().nullable(),
    row_count: z.int(),
    rows: z.array(z.object({ number: z.int().optional(), cells: z.array(z.string()) })).describe("Its first rows."),
    header_index: z.int().describe("Which of those rows is the header, from 0."),
    header_is_data: z.boolean(),
    roles,
    remapped: z.boolean().describe("A person set its columns."),
  })
  .meta({ id: "Table" });

export type ColumnMapping = z.infer<typeof columnMapping>;
export type TableSample = z.infer<typeof tableSample>;
