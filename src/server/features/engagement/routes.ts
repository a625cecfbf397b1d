import { createRoute } from "@hono/zod-openapi";
import { followUpRequest, reminder, reminderQuery, standing } from "../../../model/engagement.ts";
import { exercise } from "../../../model/exercise.ts";
import { listOf } from "../../../model/fields.ts";
import { byId, createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { startFollowUp } from "./follow-up.ts";
import { listReminders } from "./reminders.ts";
import { getStanding } from "./standing.ts";

const tags = ["Engagements"];

export const engagementRoutes = createApi()
  .openapi(
    createRoute({
      method: "get",
      path: "/clients/{id}/standing",
      tags,
      summary: "Where the engagement stands in the four steps, and what to do next",
      request: { params: byId },
      responses: { 200: json(standing, "The steps"), ...failures },
    }),
    async (c) => c.json(await getStanding(c.var.scope, c.req.valid("param").id), 200),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/clients/{id}/follow-up",
      tags,
      summary: "Write the next exercise from the client's open actions and past gaps",
      request: { params: byId, body: { ...jsonBody(followUpRequest), required: false } },
      responses: { 201: json(exercise, "The new exercise"), ...failures },
    }),
    async (c) => c.json(await startFollowUp(c.var.scope, c.req.valid("param").id, c.req.valid("json")), 201),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/reminders",
      tags,
      summary: "Yearly tests and insurance renewals that are near",
      request: { query: reminderQuery },
      responses: { 200: json(listOf(reminder), "The earliest first"), ...failures },
    }),
    async (c) => c.json(await listReminders(c.var.scope, c.req.valid("query")), 200),
  );
