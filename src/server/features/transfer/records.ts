import type { SelectQueryBuilder } from "kysely";
import { mapValues, plainValue, type Row, untyped } from "../../platform/database/rows.ts";
import type { TableShape } from "../../platform/database/schema.ts";
import { currentTables } from "../../platform/database/scratch.ts";
import type { Db } from "../../platform/database/tables.ts";
import { TRAVELS, type Travelling } from "./tables.ts";

/** All that goes with one client, in the values that both databases take. */
export type Records = Record<Travelling, Row[]>;
export type TravellingTable = TableShape & { name: Travelling };

export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export const travels = (name: string): name is Travelling => Object.hasOwn(TRAVELS, name);

export const travellingTables = async () =>
  (await currentTables()).filter((table): table is TravellingTable => travels(table.name));

export const clientIn = (records: Records) => records.clients[0] as Row & { id: string; name: string };

export function mapRecords(records: Records, change: (row: Row, table: Travelling) => Row): Records {
  const changed = Object.entries(records).map(([name, rows]) => [
    name,
    rows.map((row) => change(row, name as Travelling)),
  ]);
  return Object.fromEntries(changed);
}

/** Ids also stand inside JSON and keys, such as the finding behind a step or an action. */
export const withIds = (row: Row, ids: Map<string, string>) =>
  mapValues(row, (value) => (typeof value === "string" ? value.replace(UUID, (id) => ids.get(id) ?? id) : value));

/** It checks no rights. A rehearsal leaves no record, and so is not among them. */
export async function recordsOf(db: Db, clientId: string): Promise<Records> {
  const tables = await travellingTables();
  function owned({ name, references }: TableShape): SelectQueryBuilder<Record<string, Row>, string, object> {
    const all = untyped(db).selectFrom(name);
    if (name === "clients") return all.where("id", "=", clientId);
    const own = references.find(({ table }) => table === "clients");
    const link = own ?? references.find(({ table, isOptional }) => travels(table) && !isOptional);
    const parent = tables.find((each) => each.name === link?.table);
    if (!link || !parent) throw new Error(`Nothing ties ${name} to a client.`);
    const rows = all.where(link.column, "in", owned(parent).select("id"));
    return name === "runs" ? rows.where("is_rehearsal", "=", false) : rows;
  }

  const records: Partial<Records> = {};
  for (const table of tables) {
    const rows = await owned(table).select(table.columns).execute();
    records[table.name] = rows.map((row) => mapValues(row, plainValue));
  }
  return records as Records;
}

/** For each record that came by import, the id that it has in every archive. */
export async function originsOf(db: Db, clientId: string): Promise<Map<string, string>> {
  const rows = await db.selectFrom("origins").selectAll().where("client_id", "=", clientId).execute();
  return new Map(rows.map(({ record_id, origin_id }) => [record_id, origin_id]));
}
