import { bareRating } from "../extraction/ratings.ts";
import { type Entry, namesSeveral, splitList } from "./entry.ts";
import { isObject, type Json, type JsonObject, textOfJson } from "./json.ts";
import { listOf, type Part, partOf } from "./list-labels.ts";

function entryOf(object: JsonObject, under: string): Entry | undefined {
  const textAt = (matches: (key: string) => boolean) =>
    Object.entries(object)
      .map(([key, value]) => (matches(key) ? textOfJson(value) : ""))
      .find(Boolean);
  const part = (wanted: Part) => textAt((key) => partOf(key) === wanted);
  const title =
    textAt((key) => listOf(key) === listOf(under)) ??
    textAt((key) => /^(title|name)$/i.test(key)) ??
    part("title") ??
    part("detail");
  return title
    ? { under, title, detail: part("detail"), level: part("level"), status: part("status"), place: {} }
    : undefined;
}

function itemsOf(value: Json, under: string, level?: string): Entry[] {
  if (Array.isArray(value)) return value.flatMap((item) => itemsOf(item, under, level));
  if (!isObject(value)) return [{ under, title: textOfJson(value), level, place: {} }];
  const entry = entryOf(value, under);
  const members = Object.entries(value);
  // A gap may carry its own recommendation.
  const others = members.filter(([key]) => listOf(key) !== listOf(under));
  if (entry) return [{ ...entry, level: entry.level ?? level }, ...entriesInJson(Object.fromEntries(others))];
  // Otherwise it is a wrapper, such as { "items": […] } or { "high": […], "low": […] }.
  return members.flatMap(([key, inner]) =>
    typeof inner === "object" || /^\d+$/.test(key)
      ? itemsOf(inner, listOf(key) ? key : under, bareRating(key) ? key : level)
      : [],
  );
}

export function entriesInJson(value: Json): Entry[] {
  if (Array.isArray(value)) return value.flatMap(entriesInJson);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (!listOf(key)) return entriesInJson(inner);
    if (typeof inner !== "string") return itemsOf(inner, key);
    if (namesSeveral(key)) return itemsOf(splitList(textOfJson(inner)), key);
    // One row of a flat export: { "gap": "No backups", "severity": "High" }.
    return (listOf(key) === "gaps" && entryOf(value, key)) || itemsOf(inner, key);
  });
}
