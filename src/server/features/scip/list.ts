import { type ExpressionBuilder, sql } from "kysely";
import { dayIn } from "../../../model/calendar.ts";
import { type ActionQuery, actionSummary } from "../../../model/scip/action.ts";
import { isOverdue } from "../../../model/scip/standing.ts";
import { ACTION_STATUSES, PRIORITIES } from "../../../model/scip/terms.ts";
import { clientName, matches, ordering, pageOf, placeIn, totalOf } from "../../platform/database/lists.ts";
import type { Tables } from "../../platform/database/tables.ts";
import type { Scope } from "../../platform/http/api.ts";

const SORT_COLUMNS = {
  title: "actions.search_text",
  client_name: "clients.search_text",
  due: "due",
  owner: sql`nullif(lower(owner), '')`,
  priority: placeIn("priority", PRIORITIES),
  status: placeIn("actions.status", ACTION_STATUSES),
};

const COLUMNS = actionSummary
  .omit({ client_name: true, is_overdue: true })
  .keyof()
  .options.map((column) => `actions.${column}` as const);

const stillOpen = sql<boolean>`(actions.status != 'done' and decision != 'accept' and not is_deferred)`;
const overdue = (eb: ExpressionBuilder<Tables, "actions">) =>
  eb.and([stillOpen, eb("due", "is not", null), eb("due", "<", dayIn(new Date()))]);

const actionsOf = ({ db, workspaceId }: Scope, is_dismissed: boolean) =>
  db.selectFrom("actions").where("actions.workspace_id", "=", workspaceId).where("is_dismissed", "=", is_dismissed);

export async function listActions(scope: Scope, query: ActionQuery) {
  const { q, sort, limit, offset, status, is_open, is_overdue, is_dismissed, ...filters } = query;
  const matching = actionsOf(scope, is_dismissed)
    .select([...COLUMNS, clientName<string>("actions.client_id").as("client_name")])
    .$if(Boolean(q) || sort.endsWith("client_name"), (all) =>
      all.innerJoin("clients", "clients.id", "actions.client_id"),
    )
    .where((eb) => eb.and({ ...filters, "actions.status": status }))
    .$if(is_open !== undefined, (all) => all.where((eb) => (is_open ? stillOpen : eb.not(stillOpen))))
    .$if(is_overdue !== undefined, (all) => all.where((eb) => (is_overdue ? overdue(eb) : eb.not(overdue(eb)))))
    .where(matches(q, "actions.search_text", "clients.search_text"))
    .orderBy(...ordering(sort, SORT_COLUMNS))
    .orderBy("actions.id");
  const [{ items, total }, today] = [await pageOf(matching, { limit, offset }), dayIn(new Date())];
  return { items: items.map((each) => ({ ...each, is_overdue: isOverdue(each, today) })), total };
}

/** Of one client, or of all. */
export async function countActions(scope: Scope, client_id?: string) {
  const actions = actionsOf(scope, false).where((eb) => eb.and({ client_id }));
  return { open: await totalOf(actions.where(stillOpen)), overdue: await totalOf(actions.where(overdue)) };
}
