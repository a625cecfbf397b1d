import { sql } from "kysely";
import { controlStates } from "../../../engines/discovery/control-states.ts";
import type { ControlId } from "../../../model/control-ids.ts";
import type { ClientControl, ControlState } from "../../../model/discovery.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { answersOf, clientKey } from "./answers.ts";

/** What a client has in place is said near the top, and a scanner's pages of output would only slow this down. */
const opening = <Column extends string>(column: Column) => sql<string>`substr(${sql.ref(column)}, 1, 1500)`.as(column);

async function statesOf(scope: Scope, clientId: string) {
  const key = clientKey(scope, (await getClient(scope, clientId)).id);
  const findings = await scope.db
    .selectFrom("findings")
    .leftJoin("documents", "documents.id", "findings.document_id")
    .select([
      "findings.id",
      "title",
      "mitigation_origin",
      "existing_controls",
      "risk_level",
      "origin",
      "control",
      "state",
    ])
    .select([
      "fixed",
      "always_counts",
      "evidence",
      "filename as document_name",
      opening("description"),
      opening("mitigation"),
    ])
    .where("client_id", "=", key.client_id)
    .orderBy("findings.created_at")
    .orderBy("position")
    .orderBy("findings.id")
    .execute();
  const settled = await scope.db
    .selectFrom("settled_controls")
    .select(["control", "state", "verdict"])
    .where((eb) => eb.and(key))
    .execute();
  const settlements = Object.fromEntries(settled.map(({ control, ...settlement }) => [control, settlement]));
  return controlStates(findings, await answersOf(scope.db, key), settlements);
}

export async function listClientControls(scope: Scope, clientId: string): Promise<ClientControl[]> {
  return (await statesOf(scope, clientId)).map(({ verdict: _, ...control }) => control);
}

/** What the evidence says now is kept too, so that a later change in it can be pointed out. */
export async function settleControl(scope: Scope, clientId: string, control: ControlId, state: ControlState | null) {
  const verdict = (await statesOf(scope, clientId)).find(({ id }) => id === control)?.verdict as string;
  const key = { ...clientKey(scope, clientId), control };
  await (state
    ? scope.db
        .insertInto("settled_controls")
        .values({ ...key, state, verdict })
        .onConflict((conflict) => conflict.columns(["client_id", "control"]).doUpdateSet({ state, verdict }))
    : scope.db.deleteFrom("settled_controls").where((eb) => eb.and(key))
  ).execute();
  return (await listClientControls(scope, clientId)).find(({ id }) => id === control) as ClientControl;
}
