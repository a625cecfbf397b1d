import { sql } from "kysely";
import { controlStates } from "../../../engines/discovery/control-states.ts";
import type { ControlId } from "../../../model/control-ids.ts";
import type { ClientControl, ControlState } from "../../../model/discovery.ts";
import type { Db } from "../../platform/database/tables.ts";
import { answersOf, type ClientKey } from "./answers.ts";

/** What a client has in place is said near the top, and a scanner's pages of output would only slow this down. */
const opening = <Column extends string>(column: Column) => sql<string>`substr(${sql.ref(column)}, 1, 1500)`.as(column);

/** The control named in `unsettled` is given as the evidence alone leaves it. */
async function statesOf(db: Db, key: ClientKey, unsettled?: ControlId) {
  const findings = await db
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
  const settled = await db
    .selectFrom("settled_controls")
    .select(["control", "state", "verdict"])
    .where((eb) => eb.and(key))
    .execute();
  const settlements = Object.fromEntries(
    settled.filter(({ control }) => control !== unsettled).map(({ control, ...settlement }) => [control, settlement]),
  );
  return controlStates(findings, await answersOf(db, key), settlements);
}

export async function listClientControls(db: Db, key: ClientKey): Promise<ClientControl[]> {
  return (await statesOf(db, key)).map(({ verdict: _, ...control }) => control);
}

/** What the evidence says now is kept too, so that a later change in it can be pointed out. */
export async function settleControl(
  db: Db,
  client: ClientKey,
  control: ControlId,
  state: ControlState | null,
): Promise<ClientControl> {
  const states = await statesOf(db, client, control);
  const { verdict, ...proposal } = states.find(({ id }) => id === control) as (typeof states)[number];
  const key = { ...client, control };
  if (!state) {
    await db
      .deleteFrom("settled_controls")
      .where((eb) => eb.and(key))
      .execute();
    return proposal;
  }
  await db
    .insertInto("settled_controls")
    .values({ ...key, state, verdict })
    .onConflict((conflict) => conflict.columns(["client_id", "control"]).doUpdateSet({ state, verdict }))
    .execute();
  return { ...proposal, state, settled: true, conflict: null };
}
