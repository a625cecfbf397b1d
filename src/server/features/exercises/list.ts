import { type ExerciseQuery, exerciseSummary } from "../../../model/exercise.ts";
import { clientName, matches, ordering, pageOf } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";

const SORT_COLUMNS = {
  title: "exercises.search_text",
  client_name: "clients.search_text",
  status: "exercises.status",
  scheduled_for: "scheduled_for",
  created_at: "exercises.created_at",
};

/** On SQLite all of these are in one index, and a column that is not would make the list several times slower. */
const COLUMNS = exerciseSummary
  .omit({ client_name: true })
  .keyof()
  .options.map((column) => `exercises.${column}` as const);

export function listExercises(
  { db, workspaceId }: Scope,
  { q, sort, limit, offset, status, is_template, ...filters }: ExerciseQuery,
) {
  const query = db
    .selectFrom("exercises")
    .select([...COLUMNS, clientName("exercises.client_id").as("client_name")])
    .$if(Boolean(q) || sort.endsWith("client_name"), (all) =>
      all.leftJoin("clients", "clients.id", "exercises.client_id"),
    )
    .where((eb) => eb.and({ ...filters, "exercises.workspace_id": workspaceId, "exercises.status": status }))
    // In `eb.and` it would read "is false", for which SQLite uses no index.
    .where("is_template", "=", is_template)
    .where(matches(q, "exercises.search_text", "clients.search_text"))
    .orderBy(...ordering(sort, SORT_COLUMNS))
    .orderBy("exercises.id");
  return pageOf(query, { limit, offset });
}
