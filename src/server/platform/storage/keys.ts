import { fold } from "../../../model/text.ts";
import type { Row } from "../database/rows.ts";

export const issuedKey = (reportId: string, format: string) => `issued/${reportId}.${format}`;

export function documentKey(userId: string, document: { id: string; project_id: string; filename: string }): string {
  const safeName = fold(document.filename)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  return `${userId}/${document.project_id}/${Date.now()}-${document.id.slice(0, 8)}-${safeName}`;
}

/** The stored files that a row names. A backup holds these and no others, so a new kind of file belongs here. */
const KEYS_NAMED_BY: Record<string, (row: Row) => string[]> = {
  documents: (row) => [String(row.file_path)],
  issued_reports: (row) =>
    JSON.parse(String(row.files)).map(({ format }: { format: string }) => issuedKey(String(row.id), format)),
};

export const TABLES_WITH_FILES = Object.keys(KEYS_NAMED_BY);
export const keysNamedBy = (table: string, row: Row) => KEYS_NAMED_BY[table]?.(row) ?? [];
