import { type Kysely, sql } from "kysely";

export const COLUMN_TYPES = {
  sqlite: {
    id: "text",
    instant: "text",
    boolean: "integer",
    // The length limits nothing. It tells the planner that such rows are wide, or it would scan them in place of an index.
    json: "varchar(1000)",
    bytes: "blob",
    sortableText: "text",
  },
  postgres: {
    id: "uuid",
    instant: "timestamptz",
    boolean: "boolean",
    json: "jsonb",
    bytes: "bytea",
    sortableText: sql`text collate "C"`,
  },
} as const;

type ColumnTypes = (typeof COLUMN_TYPES)[keyof typeof COLUMN_TYPES];

/** Written once for both databases. It sees no table types, since those describe only the newest schema. */
export type Migration = (db: Kysely<unknown>, types: ColumnTypes) => Promise<void>;
