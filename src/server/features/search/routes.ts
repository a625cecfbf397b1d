import { createRoute } from "@hono/zod-openapi";
import { searchQuery, searchResults } from "../../../model/search.ts";
import { createApi, failures, json } from "../../platform/http/api.ts";
import { search } from "./search.ts";

export const searchRoutes = createApi().openapi(
  createRoute({
    method: "get",
    path: "/",
    tags: ["Search"],
    summary: "Find clients, projects, documents, findings, exercises and actions",
    request: { query: searchQuery },
    responses: { 200: json(searchResults, "A group for each kind that has a match"), ...failures },
  }),
  async (c) => c.json({ groups: await search(c.var.scope, c.req.valid("query")) }, 200),
);
