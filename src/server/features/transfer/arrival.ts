import { randomUUID } from "node:crypto";
import { LIMITS } from "../../../model/limits.ts";
import { shorten } from "../../../model/text.ts";
import { damaged } from "../../platform/archive/format.ts";
import { searchText } from "../../platform/database/lists.ts";
import type { Row } from "../../platform/database/rows.ts";
import type { Reference } from "../../platform/database/schema.ts";
import type { Scope } from "../../platform/http/api.ts";
import { documentKey, keysNamedBy } from "../../platform/storage/keys.ts";
import { newJoinCode, newKey } from "../runs/passes.ts";
import { byKey, type Existing, keyOf } from "./existing.ts";
import type { ClientExport } from "./read-export.ts";
import { clientIn, type Records, type TravellingTable, travels, UUID, withIds } from "./records.ts";
import type { Travelling } from "./tables.ts";

// No id, link or file key of an export is stored as it came. Each is new, or belongs to the client being replaced.

/** An export's records as they will be stored here. */
export interface Arrival {
  records: Records;
  /** By the ids in the export. */
  ids: Map<string, string>;
  /** The files to store: each one's place on this disk, by its key. */
  files: Map<string, string>;
}

interface Place extends Pick<Scope, "workspaceId" | "userId"> {
  /** Their ids, by address. */
  members: Map<string | undefined, string>;
  replaces?: Existing;
}

/** A link inside JSON, which has no foreign key and may outlive its record. */
const LOOSE_LINK = new RegExp(`(?:finding|project|document|run|report|exercise)_?id":"(${UUID.source})"`, "gi");
const COPY = " (copy)";

function newIds(given: Records, replaces?: Existing): Map<string, string> {
  const ids = new Map<string, string>();
  for (const row of Object.values(given).flat()) {
    for (const value of Object.values(row))
      for (const [, id = ""] of String(value).matchAll(LOOSE_LINK)) ids.set(id, randomUUID());
  }
  for (const { about } of given.report_series) ids.set(String(about), randomUUID());

  for (const [table, rows] of Object.entries(given)) {
    // Table by table, or an id that someone chose for an exercise could be turned on another's project.
    const here = (replaces?.records[table as Travelling] ?? []).map(({ id }) => String(id));
    const known = new Map(here.map((id) => [replaces?.origins.get(id) ?? id, id]));
    for (const { id } of rows) if (typeof id === "string") ids.set(id, known.get(id) ?? randomUUID());
  }
  return ids;
}

export function planArrival(tables: TravellingTable[], given: ClientExport, place: Place): Arrival {
  const arrival: Arrival = { records: {} as Records, ids: newIds(given.records, place.replaces), files: new Map() };
  const owned = new Set(tables.flatMap(({ name }) => given.records[name].map(({ id }) => `${name} ${id}`)));

  function targetOf({ table, column }: Reference, source: Row, before?: Row): unknown {
    const id = source[column];
    if (table === "organization") return place.workspaceId;
    if (table === "user") return before?.[column] ?? place.members.get(given.addresses.get(id)) ?? null;
    if (id === null) return null;
    if (!travels(table) || !owned.has(`${table} ${id}`)) throw damaged(`a ${column} points outside the client`);
    return arrival.ids.get(String(id));
  }

  for (const table of tables) {
    const here = byKey(table, place.replaces?.records);
    arrival.records[table.name] = given.records[table.name].map((source) => {
      const row = withIds(source, arrival.ids);
      const before = here.get(keyOf(table, row));
      for (const reference of table.references) row[reference.column] = targetOf(reference, source, before);
      Object.assign(row, ADJUSTMENTS[table.name]?.(row, before, place));

      const stored = before ? keysNamedBy(table.name, before) : [];
      const paths = given.pathsOf(table.name, source);
      for (const [index, key] of keysNamedBy(table.name, row).entries())
        if (!stored.includes(key)) arrival.files.set(key, String(paths[index]));
      return row;
    });
  }
  return arrival;
}

const highest = (column: string, row: Row, before?: Row) =>
  Math.max(Number(row[column]), Number(before?.[column] ?? 0));

/** `before` is the row that this one replaces. */
const ADJUSTMENTS: Partial<Record<Travelling, (row: Row, before: Row | undefined, place: Place) => Row>> = {
  documents: (row, before, { userId }) => ({
    // A document's file never changes, so the one that is here stays.
    ...(before
      ? { file_path: before.file_path, file_size: before.file_size, file_type: before.file_type }
      : { file_path: documentKey(userId, row as Parameters<typeof documentKey>[1]) }),
    // Its job stayed behind.
    ...(row.analysis_status === "processing" && { analysis_status: "not analyzed", analysis_progress: null }),
  }),
  exercises: (row, before) => ({
    // An editor that is open here must find its version stale.
    version: highest("version", row, before) + (before ? 1 : 0),
    calendar_sequence: highest("calendar_sequence", row, before),
  }),
  runs: (row, before) => ({
    join_code: row.finished_at ? null : (before?.join_code ?? newJoinCode()),
    screen_key: before?.screen_key ?? newKey(),
    ballot_key: before?.ballot_key ?? newKey(),
  }),
  report_series: (row, before) => ({ last_version: highest("last_version", row, before) }),
  issued_reports(row, before) {
    if (before && before.series_id !== row.series_id) throw damaged("an issued report has been changed");
    // What was issued never changes: a link may have gone out for it.
    return before ? { ...before, exercise_id: row.exercise_id, run_id: row.run_id } : {};
  },
};

export function nameAsCopy({ records }: Arrival): void {
  const client = clientIn(records);
  client.name = shorten(client.name, LIMITS.nameLength - COPY.length) + COPY;
  client.search_text = searchText(client.name, client.contact_name as string | null);
}
