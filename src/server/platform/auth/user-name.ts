import { LIMITS } from "../../../model/limits.ts";
import { shorten, storable, unbroken } from "../../../model/text.ts";

/** The name that was given, or else the first part of the address. */
export function userName(given: string | undefined, email: string): string {
  return shorten(unbroken(storable(given ?? "")).trim() || email.replace(/@.*/s, ""), LIMITS.nameLength);
}
