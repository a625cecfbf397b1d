import { createRoute } from "@hono/zod-openapi";
import type { z } from "zod";
import { listOf } from "../../../model/fields.ts";
import { byId, deleted, failures, json, jsonBody } from "./api.ts";

/** Describes the routes that list, read and delete a kind of record. `listed` is what a list shows of one. */
export function storedRoutes<Item extends z.ZodType, Listed extends z.ZodType, Query extends z.ZodObject>(
  name: string,
  schemas: { item: Item; listed: Listed; query: Query },
) {
  const [tags, noun] = [[`${name}s`], name.toLowerCase()];
  return {
    list: createRoute({
      method: "get",
      path: "/",
      tags,
      summary: `List ${noun}s`,
      request: { query: schemas.query },
      responses: { 200: json(listOf(schemas.listed), `One page of ${noun}s`), ...failures },
    }),
    read: createRoute({
      method: "get",
      path: "/{id}",
      tags,
      summary: `Read one ${noun}`,
      request: { params: byId },
      responses: { 200: json(schemas.item, `The ${noun}`), ...failures },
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

/** Those, and the two that create and change one. Each feature supplies the handlers. */
export function recordRoutes<
  Item extends z.ZodType,
  Query extends z.ZodObject,
  Input extends z.ZodType,
  Changes extends z.ZodType,
  Listed extends z.ZodType = Item,
>(name: string, schemas: { item: Item; listed?: Listed; query: Query; input: Input; changes: Changes }) {
  const stored = storedRoutes(name, { ...schemas, listed: (schemas.listed ?? schemas.item) as Listed });
  const {
    tags,
    responses: { 200: record },
  } = stored.read;
  const noun = name.toLowerCase();
  return {
    ...stored,
    create: createRoute({
      method: "post",
      path: "/",
      tags,
      summary: `Create one ${noun}`,
      request: { body: jsonBody(schemas.input) },
      responses: { 201: record, ...failures },
    }),
    update: createRoute({
      method: "patch",
      path: "/{id}",
      tags,
      summary: `Change the given fields of one ${noun}`,
      request: { params: byId, body: jsonBody(schemas.changes) },
      responses: { 200: record, ...failures },
    }),
  };
}
