import { z } from "zod";
import { mapValues, type Row } from "../database/rows.ts";
import { AppError } from "../errors.ts";

// docs/backup.md describes the format. Every later release must read what this one writes.

export const FORMAT = 1;

export const MANIFEST = "muster.json";
export const CHECKSUMS = "SHA256SUMS";
export const SECRET = "secret";
export const fileEntry = (key: string) => `files/${key}`;
export const recordsEntry = (table: string, part: number) => `records/${table}/${String(part).padStart(6, "0")}.jsonl`;

/** No part of a key can lead out of the store. */
export const ENTRY_NAME = /^(secret|records\/\w+\/\d+\.jsonl|files(\/\w[\w.-]*)+)$/;

/** The most that tar adds to an entry, with its line among the checksums. */
export const ENTRY_OVERHEAD = 2_560;

export const manifest = z.object({
  format: z.literal(FORMAT),
  kind: z.enum(["backup", "client"]),
  muster: z.string().max(100),
  created_at: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});
export type Manifest = z.infer<typeof manifest>;

export const damaged = (why: string) =>
  new AppError("unreadable_file", `This archive is damaged or incomplete: ${why}.`);

export const lineOf = (row: Row) =>
  `${JSON.stringify(mapValues(row, (value) => (Buffer.isBuffer(value) ? { base64: value.toString("base64") } : value)))}\n`;

const bytes = z.strictObject({ base64: z.base64() }).transform(({ base64 }) => Buffer.from(base64, "base64"));
const row = z.record(z.string(), z.union([z.string(), z.number(), z.null(), bytes]));

export function rowIn(line: string): Row {
  const { data } = row.safeParse(JSON.parse(line));
  if (!data) throw new Error("a line is not a record");
  return data;
}
