import { clientQuery } from "../../../model/client.ts";
import type { Dashboard } from "../../../model/dashboard.ts";
import { reminderQuery } from "../../../model/engagement.ts";
import { exerciseQuery } from "../../../model/exercise.ts";
import { totalOf } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";
import { listClients } from "../clients/queries.ts";
import { listReminders } from "../engagement/reminders.ts";
import { listExercises } from "../exercises/list.ts";
import { totalsOf } from "../reports/queries.ts";
import { countActions } from "../scip/list.ts";

const NEWEST = clientQuery.parse({ limit: 5 });
const SCHEDULED = exerciseQuery.parse({ status: "scheduled", sort: "scheduled_for", limit: 5 });
const NEAREST = reminderQuery.parse({ limit: 6 });

export async function getDashboard(scope: Scope): Promise<Dashboard> {
  const all = (table: "clients" | "exercises") =>
    scope.db.selectFrom(table).where("workspace_id", "=", scope.workspaceId);
  const [reminders, actions, clients, clients_in_progress, exercise_count, scheduled, breach_cost] = await Promise.all([
    listReminders(scope, NEAREST),
    countActions(scope),
    listClients(scope, NEWEST),
    totalOf(all("clients").where("status", "=", "in-progress")),
    totalOf(all("exercises").where("is_template", "=", false)),
    listExercises(scope, SCHEDULED),
    totalsOf(scope),
  ]);
  return {
    ...{ clients, clients_in_progress, exercise_count, scheduled, breach_cost, reminders },
    ...{ open_actions: actions.open, overdue_actions: actions.overdue },
  };
}
