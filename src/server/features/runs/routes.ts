import { createRoute } from "@hono/zod-openapi";
import { dayIn, daysBetween } from "../../../model/calendar.ts";
import { listOf } from "../../../model/fields.ts";
import { facilitatorAction, runEvent } from "../../../model/run/events.ts";
import { newRun, run, runQuery, runSummary } from "../../../model/run/run.ts";
import { liveConsoleView } from "../../../model/run/views.ts";
import { ownZone } from "../../../model/time-zone.ts";
import { invalidField } from "../../platform/errors.ts";
import { byId, createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { type EventStream, eventStream, streamOf } from "../../platform/http/event-stream.ts";
import { storedRoutes } from "../../platform/http/record-routes.ts";
import { endWithAccess } from "../../platform/http/stream-access.ts";
import { mirrorSummary } from "../after-action/queries.ts";
import { deleteRun, getRun, listEvents, listRuns, openRoom, openRun } from "./queries.ts";

/** The console comes back at once, and has its session checked again. */
const CONSOLE_STREAM_MS = 5 * 60_000;

const routes = storedRoutes("Run", { item: run, listed: runSummary, query: runQuery });
const shared = { tags: ["Runs"], request: { params: byId } };

export const openRunRoutes = createApi().openapi(
  createRoute({
    ...shared,
    method: "post",
    path: "/{id}/run",
    summary: "Open a live run of an exercise",
    request: { params: byId, body: { ...jsonBody(newRun), required: false } },
    responses: { 201: json(run, "The new run"), 200: json(run, "The run that was open already"), ...failures },
  }),
  async (c) => {
    const request = newRun.parse(c.req.valid("json"));
    const opened = await openRun(c.var.platform, c.var.scope, c.req.valid("param").id, request);
    return opened.isNew ? c.json(opened.run, 201) : c.json(opened.run, 200);
  },
);

export const runRoutes = createApi()
  .openapi(routes.list, async (c) => c.json(await listRuns(c.var.scope, c.req.valid("query")), 200))
  .openapi(routes.read, async (c) => c.json(await getRun(c.var.platform, c.var.scope, c.req.valid("param").id), 200))
  .openapi(routes.delete, async (c) => {
    await deleteRun(c.var.platform, c.var.scope, c.req.valid("param").id);
    return c.body(null, 204);
  })
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      path: "/{id}/events",
      summary: "Act as the facilitator. Finishing a rehearsal deletes it",
      request: { params: byId, body: jsonBody(facilitatorAction) },
      responses: { 200: json(liveConsoleView, "The state, once the action is stored"), ...failures },
    }),
    async (c) => {
      const [{ platform, scope }, { id }] = [c.var, c.req.valid("param")];
      const { room, summary } = await openRoom(platform, scope, id);
      const action = c.req.valid("json");
      // It may be tomorrow already where the exercise was held.
      if (action.type === "paper" && daysBetween(dayIn(new Date()), action.held_on) > 1)
        throw invalidField("held_on", "An exercise cannot have been held in the future.");
      if (action.type === "paper") action.time_zone = room.run.row.script.time_zone ?? action.time_zone ?? ownZone();
      await room.run.act(scope.userId, action);
      const view = room.consoleView();
      if (view.status === "finished" && summary.is_rehearsal) await deleteRun(platform, scope, id);
      else if (view.status === "finished" && summary.exercise_id)
        await mirrorSummary(scope, summary.exercise_id, { id, state: room.run.state });
      return c.json(view, 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/events",
      summary: "The run's record, with nobody's vote traceable to them",
      responses: { 200: json(listOf(runEvent), "The events, in order"), ...failures },
    }),
    async (c) => {
      const { room } = await openRoom(c.var.platform, c.var.scope, c.req.valid("param").id);
      const items = await listEvents(c.var.scope, room);
      return c.json({ items, total: items.length }, 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/{id}/stream",
      summary: "Follow the state",
      responses: { 200: streamOf(liveConsoleView), ...failures },
    }),
    async (c) => {
      const { room } = await openRoom(c.var.platform, c.var.scope, c.req.valid("param").id);
      function follow(stream: EventStream): void {
        endWithAccess(c.var.platform, c.var.scope, stream);
        room.watch("console", stream);
      }
      return eventStream(c, follow, CONSOLE_STREAM_MS);
    },
  );
