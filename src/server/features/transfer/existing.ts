import { listWords, plural } from "../../../model/text.ts";
import type { Row } from "../../platform/database/rows.ts";
import { AppError } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { clientIn, mapRecords, originsOf, type Records, recordsOf, type TravellingTable, withIds } from "./records.ts";
import type { Travelling } from "./tables.ts";

/** The client that an export was made from, or that an earlier import made from it. */
export interface Existing {
  records: Records;
  origins: Map<string, string>;
}

const NOUNS: Partial<Record<Travelling, string>> = {
  clients: "client profile",
  answers: "answer",
  settled_controls: "settled control",
  projects: "project",
  documents: "document",
  findings: "finding",
  reports: "saved report",
  exercises: "exercise",
  runs: "run",
  run_events: "run event",
  plans: "plan",
  actions: "action",
  issued_reports: "issued report",
};

export const keyOf = ({ key }: TravellingTable, row: Row) => key.map((column) => row[column]).join(" ");
export const byKey = (table: TravellingTable, records?: Records) =>
  new Map(records?.[table.name].map((row) => [keyOf(table, row), row]));

export async function findExisting({ db, workspaceId }: Scope, originId: string): Promise<Existing | undefined> {
  const client = await db
    .selectFrom("clients")
    .leftJoin("origins", (join) => join.onRef("client_id", "=", "clients.id").onRef("record_id", "=", "clients.id"))
    .select("clients.id")
    .where("workspace_id", "=", workspaceId)
    .where((eb) => eb(eb.fn.coalesce("origin_id", "clients.id"), "=", originId))
    .executeTakeFirst();
  return client && { records: await recordsOf(db, client.id), origins: await originsOf(db, client.id) };
}

/** Says what replacing it would cost, as far as the records' dates tell. */
export function alreadyHere(tables: TravellingTable[], existing: Existing, given: Records): AppError {
  const here = mapRecords(existing.records, (row) => withIds(row, existing.origins));
  const losses = tables.flatMap((table) => {
    const [noun, theirs] = [NOUNS[table.name], byKey(table, given)];
    const lost = here[table.name].filter((row) => {
      const other = theirs.get(keyOf(table, row));
      return !other || String(row.updated_at) > String(other.updated_at);
    });
    return noun && lost.length > 0 ? plural(lost.length, noun) : [];
  });
  const cost =
    losses.length > 0
      ? `Replacing it loses what is newer here, or is not in the file: ${listWords(losses)}.`
      : "Muster sees nothing here that is newer than the file.";
  return new AppError("conflict", `“${clientIn(here).name}” is already in this workspace. ${cost}`, {
    existing: "Choose replace or copy.",
  });
}
