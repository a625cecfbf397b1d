import {
  SEARCH_KINDS,
  type SearchGroup,
  type SearchHit,
  type SearchKind,
  type SearchQuery,
} from "../../../model/search.ts";
import { piecesOf, searchable, searchWords } from "../../../model/search-words.ts";
import { shorten, unbroken } from "../../../model/text.ts";
import type { Scope } from "../../platform/http/api.ts";
import { matchingIds } from "./matching.ts";
import { matchingFindings } from "./matching-findings.ts";
import { type Found, RECORDS } from "./records.ts";
import { type Words, withClientNames } from "./words.ts";

const EXCERPT_LENGTH = 160;
/** Short enough that the word itself still shows on a phone. */
const LEAD_IN = 20;

/** Shows why a record matches when its name and its client's do not. */
function excerptOf({ name, client_name, texts }: Found, words: string[]): string | null {
  const shown = searchable(`${name} ${client_name ?? ""}`);
  const unseen = words.filter((word) => !shown.includes(word));
  const source = texts.find((text) => text && unseen.some((word) => searchable(text).includes(word)));
  if (!source) return null;
  const text = unbroken(source);
  const match = piecesOf(text, unseen).find(({ isMatch }) => isMatch)?.start ?? 0;
  const start = match > LEAD_IN ? text.lastIndexOf(" ", match - LEAD_IN) + 1 : 0;
  return shorten(`${start > 0 ? "…" : ""}${text.slice(start)}`, EXCERPT_LENGTH);
}

function hitOf(found: Found, words: string[]): SearchHit {
  const { id, name, client_id, client_name, risk_level = null, path } = found;
  return { id, name, client_id, client_name, risk_level, excerpt: excerptOf(found, words), path };
}

async function groupOf(scope: Scope, kind: SearchKind, words: Words, { limit, offset }: SearchQuery) {
  const end = offset + limit;
  const matching = await (kind === "finding"
    ? matchingFindings(scope, words, end + 1)
    : matchingIds(scope, kind, words, end + 1));
  const ids = matching.slice(offset, end);
  const records = ids.length > 0 ? await RECORDS[kind](scope.db, ids) : [];
  const items = records.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map((found) => hitOf(found, words.all));
  return { kind, items, has_more: matching.length > end };
}

export async function search(scope: Scope, query: SearchQuery): Promise<SearchGroup[]> {
  const words = await withClientNames(scope, searchWords(query.q));
  if (words.all.length === 0) return [];
  const kinds = query.kind ? [query.kind] : SEARCH_KINDS;
  const groups = await Promise.all(kinds.map((kind) => groupOf(scope, kind, words, query)));
  return groups.filter(({ items }) => items.length > 0);
}
