import { exercise, exerciseChanges, exerciseQuery, exerciseSummary, newExercise } from "../../../model/exercise.ts";
import { createApi } from "../../platform/http/api.ts";
import { recordRoutes } from "../../platform/http/record-routes.ts";
import { listExercises } from "./list.ts";
import { createExercise, deleteExercise, getExercise, updateExercise } from "./queries.ts";

const routes = recordRoutes("Exercise", {
  item: exercise,
  listed: exerciseSummary,
  query: exerciseQuery,
  input: newExercise,
  changes: exerciseChanges,
});

export const exerciseRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listExercises(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.create, async (c) => c.json(await createExercise(c.var.scope, c.req.valid("json")), 201))
  .openapi(routes.read, async (c) => c.json(await getExercise(c.var.scope, c.req.valid("param").id), 200))
  .openapi(routes.update, async (c) =>
    c.json(await updateExercise(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 200),
  )
  .openapi(routes.delete, async (c) => {
    await deleteExercise(c.var.scope, c.req.valid("param").id);
    return c.body(null, 204);
  });
