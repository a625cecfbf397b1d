import { batches } from "../../platform/database/lists.ts";
import { insertRows, untyped, whereKey } from "../../platform/database/rows.ts";
import type { Scope } from "../../platform/http/api.ts";
import { type Queue, queueIn } from "../../platform/jobs.ts";
import { keysNamedBy } from "../../platform/storage/keys.ts";
import { cancelBeforeDeleting, followChanges } from "../invitations/follow-changes.ts";
import { getSchedule } from "../invitations/queries.ts";
import type { Arrival } from "./arrival.ts";
import { byKey, keyOf } from "./existing.ts";
import { clientIn, type Records, type TravellingTable } from "./records.ts";
import type { Travelling } from "./tables.ts";

/** Call in a transaction. Records that stay are changed in place, so that their links and invitations stay too. */
export async function storeArrival(scope: Scope, tables: TravellingTable[], { records }: Arrival, replaced?: Records) {
  const { db } = scope;
  if (replaced) await removeAbsent(scope, queueIn(db), tables, replaced, records);
  const staying = records.exercises.filter(({ id }) => replaced?.exercises.some((each) => each.id === id));
  const schedules = [];
  for (const id of staying.map((each) => String(each.id))) schedules.push({ id, before: await getSchedule(scope, id) });

  await yieldTakenReportIds(scope, records);
  await insertRows(untyped(db), tables, ({ name }) => records[name as Travelling], { overwrite: Boolean(replaced) });
  for (const { id, before } of schedules) await followChanges(scope, id, before);
}

async function removeAbsent(scope: Scope, queue: Queue, tables: TravellingTable[], here: Records, coming: Records) {
  for (const table of tables.toReversed()) {
    const kept = byKey(table, coming);
    const absent = here[table.name].filter((row) => !kept.has(keyOf(table, row)));
    const keys = absent.flatMap((row) => keysNamedBy(table.name, row));
    if (keys.length > 0) await queue.add("remove-files", { keys });
    for (const row of absent) {
      if (table.name === "exercises") await cancelBeforeDeleting(scope, { id: String(row.id) });
      await untyped(scope.db)
        .deleteFrom(table.name)
        .where((eb) => eb.and(whereKey(table, row)))
        .execute();
    }
  }
}

/** A ThreatCaptain id names one report in a workspace, and another client's keeps it. */
async function yieldTakenReportIds({ db, workspaceId }: Scope, records: Records): Promise<void> {
  const others = await db
    .selectFrom("reports")
    .select("external_key")
    .where("workspace_id", "=", workspaceId)
    .where("client_id", "!=", clientIn(records).id)
    .execute();
  const taken = new Set<unknown>(others.map(({ external_key }) => external_key));
  for (const report of records.reports) if (taken.has(report.external_key)) report.external_key = null;
}

export async function recordOrigins({ db }: Scope, { ids, records }: Arrival): Promise<void> {
  const client_id = clientIn(records).id;
  await db.deleteFrom("origins").where("client_id", "=", client_id).execute();
  const rows = [...ids].map(([origin_id, record_id]) => ({ client_id, record_id, origin_id }));
  for (const batch of batches(rows.filter((row) => row.record_id !== row.origin_id)))
    await db.insertInto("origins").values(batch).execute();
}
