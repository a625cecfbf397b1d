import { createRoute } from "@hono/zod-openapi";
import type { z } from "zod";
import { listOf } from "../../../model/fields.ts";
import { byId, deleted, failures, json, jsonBody } from "./api.ts";

/** Describes the five routes that every kind of record has. Each feature supplies the handlers. */
export function recordRoutes<
  Item extends z.ZodType,
  Query extends z.ZodObject,
  Input extends z.ZodType,
  Changes extends z.ZodType,
>(name: string, schemas: { item: Item; query: Query; input: Input; changes: Changes }) {
  const tags = [`${name}s`];
  const noun = name.toLowerCase();
  const record = json(schemas.item, `The ${noun}`);
  return {
    list: createRoute({
      method: "get",
      path: "/",
      tags,
      summary: `List ${noun}s`,
      request: { query: schemas.query },
      responses: { 200: json(listOf(schemas.item), `One page of ${noun}s`), ...failures },
    }),
    create: createRoute({
      method: "post",
      path: "/",
      tags,
      summary: `Create one ${noun}`,
      request: { body: jsonBody(schemas.input) },
      responses: { 201: record, ...failures },
    }),
    read: createRoute({
      method: "get",
      path: "/{id}",
      tags,
      summary: `Read one ${noun}`,
      request: { params: byId },
      responses: { 200: record, ...failures },
    }),
    update: createRoute({
      method: "patch",
      path: "/{id}",
      tags,
      summary: `Change the given fields of one ${noun}`,
      request: { params: byId, body: jsonBody(schemas.changes) },
      responses: { 200: record, ...failures },
    }),
    delete: createRoute({
      method: "delete",
      path: "/{id}",
      tags,
      summary: `Delete one ${noun} and all that belongs to it`,
      request: { params: byId },
      responses: deleted,
    }),
  };
}
