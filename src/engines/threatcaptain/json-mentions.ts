import { isObject, type Json, type JsonObject, textOfJson } from "./json.ts";
import { asideIn, isFigure, type Label, labelOf, ONE_OF_MANY, plainWords } from "./labels.ts";
import { listOf } from "./list-labels.ts";
import { type Mention, withUnit } from "./mention.ts";

const WRAPPER = /^(data|results?|reports?|attributes|meta|metadata)$/i;
const NAME_KEY = /^(label|name|metric|key|field|title)$/i;

/** The keys that lead to a value. Its own may not say enough: "amount" under "breachCost". */
function meaningOf(path: string[]): Label | undefined {
  const [key = "", parent = ""] = path.toReversed();
  const meaning = labelOf(`${parent} ${key}`) ?? labelOf(key);
  if (meaning) return meaning;
  const inParent = labelOf(parent);
  if (inParent && isFigure(inParent.field) && /^(score|formatted|display)$/i.test(key)) return inParent;
  return /^id$/i.test(key) && path.slice(0, -1).every((each) => WRAPPER.test(each))
    ? { field: "external_id", isVague: true }
    : undefined;
}

function mentionAt(path: string[], value: string, isListed: boolean): Mention[] {
  const meaning = value ? meaningOf(path) : undefined;
  if (!meaning) return [];
  const aside = meaning.aside ?? asideIn(path.slice(0, -1).join(" ")) ?? (isListed ? ONE_OF_MANY : undefined);
  return [{ ...meaning, aside, label: path.join("."), value, place: {} }];
}

/** The label of an object such as { "label": "Breach cost", "value": 850000 }. */
function nameOf(object: Json): string | undefined {
  const names = isObject(object) ? Object.keys(object).filter((key) => NAME_KEY.test(key)) : [];
  return names.map((key) => textOfJson((object as JsonObject)[key])).find((name) => labelOf(name));
}

export function mentionsInJson(value: Json, path: string[] = [], isListed = false): Mention[] {
  if (Array.isArray(value)) {
    if (value.length === 2 && value.every((each) => typeof each === "number"))
      return mentionAt(path, value.join(" to "), isListed);
    if (listOf(path.at(-1) ?? "")) return [];
    return value.flatMap((each) => mentionsInJson(each, path, isListed || (value.length > 1 && !nameOf(each))));
  }
  if (!isObject(value)) return mentionAt(path, textOfJson(value), isListed);
  const name = path.length > 0 || "value" in value ? nameOf(value) : undefined;
  const own = name && !labelOf(path.at(-1) ?? "") ? [...path, name] : path;
  return Object.entries(value).flatMap(([key, each]) => {
    if (name && NAME_KEY.test(key)) return [];
    const inner = plainWords(key) === "value" ? withUnit(textOfJson(each), textOfJson(value.unit)) || each : each;
    return mentionsInJson(inner, plainWords(key) === "value" ? own : [...own, key], isListed);
  });
}
