import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { id } from "../../../model/fields.ts";
import { joining, participantAction } from "../../../model/run/events.ts";
import { plainCode } from "../../../model/run/terms.ts";
import { phoneView, screenView } from "../../../model/run/views.ts";
import { AppError } from "../../platform/errors.ts";
import { type ApiEnv, createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { eventStream, streamOf } from "../../platform/http/event-stream.ts";
import { endWithAccess } from "../../platform/http/stream-access.ts";
import type { RateLimit } from "../../platform/rate-limits.ts";
import { idFrom, newKey, notInARun, participantOf, screenOf, tokenOf } from "./passes.ts";
import type { Room } from "./room.ts";
import { roomsOf } from "./rooms.ts";

/** Only wrong codes count, so an office can all join. At this rate one code in 110 billion takes 12,000 years to find. */
const WRONG_CODES: RateLimit = { name: "join", most: 1_000, per: "hour", of: "wrong codes from your network" };

const tags = ["Runs"];
const byCode = z.object({ code: z.string().max(40) });
const open = { tags, security: [], request: { params: byCode } };
const bearing = { tags, security: [{ run: [] }] };

async function roomWithCode(c: Context<ApiEnv>, code: string): Promise<Room> {
  const { platform } = c.var;
  const caller = callerAddress(c);
  await platform.rateLimits.check(WRONG_CODES, caller);
  const row = await platform.db
    .selectFrom("runs")
    .select("id")
    .where("join_code", "=", plainCode(code))
    .executeTakeFirst();
  const room = row && (await roomsOf(platform).find(row.id));
  if (room) return room;
  await platform.rateLimits.spend(WRONG_CODES, caller);
  throw new AppError("not_found", "No exercise is open with that code. Check it against the screen.");
}

function viewFor(room: Room, personId: string) {
  const view = room.phoneView(personId);
  if (!view) throw notInARun();
  return view;
}

/** For the phones and the room's screen, which have no account. Only these are served by `--lan`. */
export const runGuestRoutes = createApi()
  .openapi(
    createRoute({
      ...open,
      method: "get",
      path: "/join/{code}",
      summary: "What a join code opens",
      responses: {
        200: json(z.object({ run_id: id, title: z.string(), client_name: z.string().nullable() }), "The exercise"),
        ...failures,
      },
    }),
    async (c) => {
      const { id, script } = (await roomWithCode(c, c.req.valid("param").code)).run.row;
      return c.json({ run_id: id, title: script.title, client_name: script.client_name }, 200);
    },
  )
  .openapi(
    createRoute({
      ...open,
      method: "post",
      path: "/join/{code}",
      summary: "Join a run as a participant",
      request: { params: byCode, body: jsonBody(joining) },
      responses: {
        201: json(z.object({ id, token: z.string(), view: phoneView }), "The participant's bearer token"),
        ...failures,
      },
    }),
    async (c) => {
      const room = await roomWithCode(c, c.req.valid("param").code);
      const { key = newKey(), ...person } = c.req.valid("json");
      const token = tokenOf(room.run.row.id, key);
      const id = idFrom(token);
      await room.run.act(id, { type: "join", ...person });
      return c.json({ id, token, view: viewFor(room, id) }, 201);
    },
  )
  .openapi(
    createRoute({
      ...open,
      method: "post",
      path: "/join/{code}/check",
      summary: "Tell the console that a phone can reach the server",
      responses: { 204: { description: "It can" }, ...failures },
    }),
    async (c) => {
      (await roomWithCode(c, c.req.valid("param").code)).countCheck();
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...bearing,
      method: "post",
      path: "/live/phone",
      summary: "Vote, answer, ask, or fill in the survey",
      request: { body: jsonBody(participantAction) },
      responses: { 200: json(phoneView, "The participant's view, once the action is stored"), ...failures },
    }),
    async (c) => {
      const { room, personId } = await participantOf(c.var.platform, c.req.header("Authorization"));
      await room.run.act(personId, c.req.valid("json"));
      return c.json(viewFor(room, personId), 200);
    },
  )
  .openapi(
    createRoute({
      ...bearing,
      method: "get",
      path: "/live/phone",
      summary: "Follow a participant's view",
      responses: { 200: streamOf(phoneView), ...failures },
    }),
    async (c) => {
      const { room, personId } = await participantOf(c.var.platform, c.req.header("Authorization"));
      return eventStream(c, (stream) => room.watch({ personId }, stream));
    },
  )
  .openapi(
    createRoute({
      ...bearing,
      method: "get",
      path: "/live/screen",
      summary: "Follow the room's screen",
      responses: { 200: streamOf(screenView), ...failures },
    }),
    async (c) => {
      const { room, opener } = await screenOf(c.var.platform, c.req.header("Authorization"));
      return eventStream(c, (stream) => {
        endWithAccess(c.var.platform, opener, stream);
        room.watch("screen", stream);
      });
    },
  );
