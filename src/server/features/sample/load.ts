import type { SampleStage } from "../../../model/sample-terms.ts";
import { lockWorkspace } from "../../platform/auth/workspaces.ts";
import { insertRows, untyped } from "../../platform/database/rows.ts";
import type { Db } from "../../platform/database/tables.ts";
import { now } from "../../platform/database/values.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { JobHandler, JobPayloads } from "../../platform/jobs.ts";
import { keepFiles } from "../../platform/keep-files.ts";
import type { Platform } from "../../platform/platform.ts";
import { keysNamedBy } from "../../platform/storage/keys.ts";
import { type Records, recordsOf, travellingTables } from "../transfer/records.ts";
import type { Travelling } from "../transfer/tables.ts";
import { makeClinic } from "./clinic.ts";
import { makeOtherClients } from "./other-clients.ts";
import { sampleClientsOf } from "./queries.ts";
import { type Workshop, withWorkshop } from "./workshop.ts";

class CalledOff extends Error {}

const loadRow = (db: Db, id: string) => db.updateTable("sample_loads").where("id", "=", id);

export function sampleLoadingJob(platform: Platform): JobHandler<JobPayloads["load-sample"]> {
  const { db } = platform;
  return {
    concurrency: 1,
    maxAttempts: 3,
    async run({ load_id }) {
      const reach = (stage: SampleStage) =>
        loadRow(db, load_id)
          .set({ stage })
          .returningAll()
          .executeTakeFirstOrThrow(() => new CalledOff());
      try {
        const { workspace_id, user_id } = await reach("waiting");
        const scope = { db, workspaceId: workspace_id, userId: user_id };
        await withWorkshop(platform, scope, async (workshop) => {
          await makeClinic(workshop, reach);
          await reach("others");
          await makeOtherClients(workshop);
          await moveIn(platform, scope, workshop, load_id);
        });
      } catch (error) {
        if (!(error instanceof CalledOff)) throw error;
      }
    },
    async giveUp({ load_id }) {
      await loadRow(db, load_id).set({ stage: "failed" }).execute();
    },
  };
}

/** All of the sample arrives in one transaction, which also ends the load, or none of it does. */
async function moveIn(platform: Platform, scope: Scope, workshop: Workshop, loadId: string): Promise<void> {
  await workshop.scope.db.updateTable("clients").set({ sample_loaded_at: now() }).execute();
  const clients: Records[] = [];
  for (const { id } of await sampleClientsOf(workshop.scope).execute())
    clients.push(await recordsOf(workshop.scope.db, id));
  const tables = await travellingTables();
  const rowsOf = ({ name }: { name: string }) => clients.flatMap((records) => records[name as Travelling]);
  const keys = tables.flatMap((table) => rowsOf(table).flatMap((row) => keysNamedBy(table.name, row)));

  async function store(): Promise<void> {
    for (const key of keys)
      await workshop.platform.storage.withLocalFile(key, (path) => platform.storage.put(key, path));
  }
  await keepFiles(platform, keys, store, async (db) => {
    await lockWorkspace(db, scope.workspaceId);
    await db
      .deleteFrom("sample_loads")
      .where("id", "=", loadId)
      .returning("id")
      .executeTakeFirstOrThrow(() => new CalledOff());
    await insertRows(untyped(db), tables, rowsOf);
  });
}
