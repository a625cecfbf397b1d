import { INDUSTRY_FACTS } from "../../content/industries.ts";
import type { Client } from "../../model/client.ts";
import type { Sector } from "../../model/story.ts";

const ACCOUNTING = /\b(cpas?|accountan\w+|accounting|tax|bookkeep\w+|auditors)\b/i;
const LAW = /\b(law|legal|attorneys?|lawyers|solicitors|barristers|esq|llp)\b/i;

/** Under Other, the name is the only sign of a law or an accounting firm. */
export function sectorOf({ industry, name }: Pick<Client, "industry" | "name">): Sector {
  if (industry !== "Other") return INDUSTRY_FACTS[industry].sector;
  return ACCOUNTING.test(name) ? "accounting" : LAW.test(name) ? "law" : "other";
}
