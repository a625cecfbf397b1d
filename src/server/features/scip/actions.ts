import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { CONTROLS } from "../../../content/controls/catalogue.ts";
import { DRAFTED_FIELDS, type Draft, dutiesFor } from "../../../engines/plan/draft.ts";
import { dayIn } from "../../../model/calendar.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { ActionChanges, ActionFields, NewAction, PlanAction } from "../../../model/scip/action.ts";
import { isOverdue, isWork } from "../../../model/scip/standing.ts";
import { deleteRecord } from "../../platform/database/delete-record.ts";
import { clientName, count } from "../../platform/database/lists.ts";
import { now } from "../../platform/database/values.ts";
import { AppError, invalidField, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { lockClient } from "../clients/queries.ts";
import { columnsOf, searchTextOf } from "./columns.ts";
import { withLinkStates } from "./links.ts";

const BLANK_ACTION = {
  ...{ reason: "", first_steps: [], owner: "", due: null, cost: { low: 0, high: 0 }, effort: "low" },
  ...{ priority: "medium", csf: [], status: "not-started", decision: "mitigate", note: "", is_deferred: false },
} as Omit<ActionFields, "title">;

function actionsOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("actions")
    .where("actions.workspace_id", "=", workspaceId)
    .select(clientName<string>("actions.client_id").as("client_name"))
    .select(["actions.id", "client_id", "draft_key", "control", "title", "reason"])
    .select(["first_steps", "owner", "due", "cost", "effort", "priority", "csf", "actions.status", "decision", "note"])
    .select(["is_deferred", "is_dismissed", "duties", "sources", "edited_fields"])
    .select(["actions.created_at", "actions.updated_at"]);
}

/** Dismissed ones too, with the keys by which drafting knows them. */
export const storedActionsOf = (scope: Scope, clientId: string) =>
  actionsOf(scope).where("client_id", "=", clientId).orderBy("actions.created_at").orderBy("actions.id").execute();

export function presentActions(scope: Scope, rows: Awaited<ReturnType<typeof storedActionsOf>>): Promise<PlanAction[]> {
  const today = dayIn(new Date());
  const actions = rows.map(({ draft_key, ...row }) => ({
    ...row,
    origin: draft_key ? ("drafted" as const) : ("manual" as const),
    is_overdue: isOverdue(row, today),
  }));
  return withLinkStates(scope, actions);
}

export async function getAction(scope: Scope, id: string): Promise<PlanAction> {
  const [action] = await presentActions(scope, await actionsOf(scope).where("actions.id", "=", id).execute());
  if (!action) throw notFound("Action");
  return action;
}

export async function insertAction(
  { db, workspaceId }: Scope,
  client_id: string,
  { key, ...given }: Partial<Draft & ActionFields> & Pick<Draft, "title" | "control" | "duties">,
): Promise<string> {
  const [id, created_at] = [randomUUID(), now()];
  const fields = { ...BLANK_ACTION, sources: [], edited_fields: [], is_dismissed: false, ...given };
  await db
    .insertInto("actions")
    .values({
      ...columnsOf(fields),
      ...{ id, client_id, created_at, updated_at: created_at },
      ...{ workspace_id: workspaceId, draft_key: key ?? null, search_text: searchTextOf(fields) },
    })
    .execute();
  return id;
}

export function createAction(outer: Scope, { client_id, ...input }: NewAction): Promise<PlanAction> {
  return outer.db.transaction().execute(async (db) => {
    const [scope, { control }] = [{ ...outer, db }, input];
    const { regulations } = await lockClient(scope, client_id);
    const ofClient = db.selectFrom("actions").where("client_id", "=", client_id);
    if ((await ofClient.select(count).executeTakeFirstOrThrow()).count >= LIMITS.planActions)
      throw new AppError("conflict", `A plan can hold at most ${LIMITS.planActions} actions.`);
    // Two actions on one control would each claim its loss, and a budget would fund only one.
    const twin = await ofClient
      .select("title")
      .where((eb) => eb.and([eb("control", "=", control), eb("status", "!=", "done"), eb("is_dismissed", "=", false)]))
      .executeTakeFirst();
    if (twin) throw invalidField("control", `The plan has an action for that control already: “${twin.title}”.`);
    const fields = { csf: control ? CONTROLS[control].csf : [], ...input, duties: dutiesFor(control, regulations) };
    return getAction(scope, await insertAction(scope, client_id, fields));
  });
}

export function updateAction(outer: Scope, id: string, given: ActionChanges): Promise<PlanAction> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    // A draft holds the client too, so it cannot write over an edit that is made meanwhile.
    await lockClient(scope, (await getAction(scope, id)).client_id);
    const before = await getAction(scope, id);
    // A risk that is handed to an insurer needs no funds, so it cannot lack them.
    const isHandedOver = given.decision === "transfer" && !isWork({ ...before, decision: "transfer" });
    const changes = { ...given, ...(isHandedOver && { is_deferred: false }) };
    const after = { ...before, ...changes };
    const edited = DRAFTED_FIELDS.filter((field) => !isDeepStrictEqual(after[field], before[field]));
    const edited_fields = [...new Set([...before.edited_fields, ...edited])];
    await db
      .updateTable("actions")
      .set({ ...columnsOf({ ...changes, edited_fields }), search_text: searchTextOf(after), updated_at: now() })
      .where("id", "=", id)
      .execute();
    return getAction(scope, id);
  });
}

export const deleteAction = (scope: Scope, id: string) => deleteRecord(scope, "actions", id);
