import { fold } from "../../../model/text.ts";

export const issuedKey = (reportId: string, format: string) => `issued/${reportId}.${format}`;

export function documentKey(userId: string, document: { id: string; project_id: string; filename: string }): string {
  const safeName = fold(document.filename)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  return `${userId}/${document.project_id}/${Date.now()}-${document.id.slice(0, 8)}-${safeName}`;
}

/** The stored files that a row names. A backup holds these and no others, so a new kind of file belongs here. */
export function keysNamedBy(table: string, row: Record<string, unknown>): string[] {
  if (table === "documents") return [String(row.file_path)];
  if (table !== "issued_reports") return [];
  return (row.files as { format: string }[]).map(({ format }) => issuedKey(String(row.id), format));
}
