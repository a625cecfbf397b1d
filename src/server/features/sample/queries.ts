import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { keysOf } from "../../../model/keys.ts";
import type { Sample, SampleContents, SampleRecords } from "../../../model/sample.ts";
import { lockWorkspace } from "../../platform/auth/workspaces.ts";
import { untyped } from "../../platform/database/rows.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { Jobs } from "../../platform/jobs.ts";
import { removeClient } from "../clients/queries.ts";

const clientsOf = ({ db, workspaceId }: Scope) => db.selectFrom("clients").where("workspace_id", "=", workspaceId);

export const sampleClientsOf = (scope: Scope) =>
  clientsOf(scope).select(["id", "name"]).where("sample_loaded_at", "is not", null);

export async function getSample(scope: Scope): Promise<Sample> {
  // The load first: it ends in the transaction that brings the clients, so one of the two is always seen.
  const load = await scope.db
    .selectFrom("sample_loads")
    .select("stage")
    .where("workspace_id", "=", scope.workspaceId)
    .executeTakeFirst();
  const clients = await sampleClientsOf(scope)
    .orderBy(sql`case when exists (select 1 from projects where client_id = clients.id) then 0 else 1 end`)
    .orderBy("created_at")
    .execute();
  const own = await clientsOf(scope).select("id").where("sample_loaded_at", "is", null).limit(1).execute();
  const found = { stage: null, clients, has_own_clients: own.length > 0 };
  if (clients.length > 0) return { ...found, status: "loaded" };
  if (!load) return { ...found, status: "absent" };
  return load.stage === "failed" ? { ...found, status: "failed" } : { ...found, status: "loading", stage: load.stage };
}

/** Does nothing if the sample is here or on its way. */
export function startLoading(outer: Scope, jobs: Jobs): Promise<Sample> {
  return jobs.transaction(async (db, queue) => {
    const [scope, workspace_id] = [{ ...outer, db }, outer.workspaceId];
    await lockWorkspace(db, workspace_id);
    const before = await getSample(scope);
    if (before.status === "loading" || before.status === "loaded") return before;
    const id = randomUUID();
    await db.deleteFrom("sample_loads").where("workspace_id", "=", workspace_id).execute();
    await db.insertInto("sample_loads").values({ id, workspace_id, user_id: scope.userId, stage: "waiting" }).execute();
    await queue.add("load-sample", { load_id: id });
    return getSample(scope);
  });
}

/** Also calls off a load that is under way. */
export function removeSample(outer: Scope, jobs: Jobs): Promise<void> {
  return jobs.transaction(async (db, queue) => {
    const scope = { ...outer, db };
    await lockWorkspace(db, scope.workspaceId);
    await db.deleteFrom("sample_loads").where("workspace_id", "=", scope.workspaceId).execute();
    for (const { id } of await sampleClientsOf(scope).execute()) await removeClient(scope, queue, id);
  });
}

const LAST_CHANGE: Record<keyof SampleRecords, string> = {
  projects: "updated_at",
  documents: "upload_date",
  findings: "updated_at",
  exercises: "updated_at",
  runs: "created_at",
  actions: "updated_at",
  reports: "updated_at",
  issued_reports: "issued_at",
};

export async function contentsOf({ db, workspaceId }: Scope): Promise<SampleContents> {
  const contents = { all: {}, changed: {} } as SampleContents;
  for (const table of keysOf(LAST_CHANGE)) {
    const owner = table === "documents" ? "projects" : table;
    const { rows } = await sql<{ total: number; changed: number }>`
      select count(*) as total,
        count(case when ${sql.ref(`${table}.${LAST_CHANGE[table]}`)} > sample_loaded_at then 1 end) as changed
      from clients
      join ${sql.table(owner)} on client_id = clients.id
      ${table === "documents" ? sql`join documents on project_id = projects.id` : sql``}
      where clients.workspace_id = ${workspaceId} and sample_loaded_at is not null
      ${table === "runs" ? sql`and is_rehearsal = ${false}` : sql``}`.execute(untyped(db));
    contents.all[table] = rows[0]?.total ?? 0;
    contents.changed[table] = rows[0]?.changed ?? 0;
  }
  return contents;
}
