import { z } from "zod";
import { id, line } from "./fields.ts";
import { RISK_LEVELS } from "./risk-level.ts";

export const SEARCH_KINDS = ["client", "project", "document", "finding", "exercise", "action"] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export const searchQuery = z.object({
  q: line(1, "Please give the words to search for, as q."),
  kind: z.enum(SEARCH_KINDS).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(10).meta({ description: "For each kind" }),
  offset: z.coerce.number().int().min(0).max(10_000).default(0),
});
export type SearchQuery = z.infer<typeof searchQuery>;

const searchHit = z
  .object({
    id,
    name: z.string(),
    client_id: id.nullable(),
    client_name: z.string().nullable(),
    risk_level: z.enum(RISK_LEVELS).nullable().meta({ description: "Of a finding" }),
    excerpt: z.string().nullable().meta({ description: "Where a word occurs that the names do not show" }),
    path: z.string().meta({ description: "The page that opens this record" }),
  })
  .meta({ id: "SearchHit" });
export type SearchHit = z.infer<typeof searchHit>;

const searchGroup = z.object({ kind: z.enum(SEARCH_KINDS), items: z.array(searchHit), has_more: z.boolean() });
export type SearchGroup = z.infer<typeof searchGroup>;

export const searchResults = z.object({ groups: z.array(searchGroup) });
