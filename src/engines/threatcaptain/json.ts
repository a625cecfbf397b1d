import { cleanText } from "../reading/clean-text.ts";
import { ReadError } from "../reading/read-error.ts";
import { MOST_VALUES, tooManyValues } from "./size.ts";

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

const DEEPEST = 30;

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Blank for anything but a string or a number. */
export function textOfJson(value: Json | undefined): string {
  // Written out, three decimals would pass for a group of thousands.
  if (typeof value === "number") return String(value).replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0");
  return typeof value === "string" ? cleanText(value) : "";
}

function checkSize(root: Json): void {
  let [level, count] = [[root], 0];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST) throw new ReadError("too_large", `This JSON file is nested more than ${DEEPEST} levels deep.`);
    count += level.length;
    if (count > MOST_VALUES) throw tooManyValues();
    level = level.flatMap((value) => (typeof value === "object" && value ? Object.values(value) : []));
  }
}

export function parseJson(text: string): Json {
  let root: Json;
  try {
    root = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new ReadError(
      "unreadable_file",
      `This file is not valid JSON${line}. It may be cut short or edited by hand: export the report again.`,
    );
  }
  checkSize(root);
  return root;
}
