import type { ClientChanges } from "../../../model/client.ts";
import { sizeOf } from "../../../model/client-size.ts";
import { keysOf } from "../../../model/keys.ts";
import { POLICY_TERM_NAMES } from "../../../model/policy.ts";
import { conflictsIn, familyOf, type ProfileDetails } from "../../../model/profile.ts";
import { invalidInput } from "../../platform/http/api.ts";

type Columns<Changes> = Omit<Changes, keyof ProfileDetails> & Partial<Record<keyof ProfileDetails, string | null>>;

/** The columns to store for `changes`, with what follows from them. Refuses changes that leave a contradiction. */
export function columnsOf<Changes extends ClientChanges>(changes: Changes, before: ClientChanges = {}) {
  const derived: ClientChanges = {
    ...(changes.employees && { size: sizeOf(changes.employees) }),
    ...(before.assumptions && { assumptions: overridesKept(before, { ...before, ...changes }) }),
  };
  const all = { ...derived, ...changes };
  const conflicts = conflictsIn({ ...before, ...all });
  if (conflicts.length > 0) throw invalidInput(conflicts.map(([path, message]) => ({ path, message })));

  const stored = (value: unknown) => (value && typeof value === "object" ? JSON.stringify(value) : value);
  return Object.fromEntries(Object.entries(all).map(([field, value]) => [field, stored(value)])) as Columns<Changes>;
}

/** A fact that was just learned would otherwise stay hidden behind the guess that stood in for it. */
function overridesKept(before: ClientChanges, after: ClientChanges) {
  const outdated = [
    ...(["revenue", "employees", "records"] as const).filter((fact) => before[fact] !== after[fact]),
    ...keysOf(POLICY_TERM_NAMES)
      .filter((term) => before.insurance?.[term] !== after.insurance?.[term])
      .map((term) => `policy.${term}`),
  ].map(familyOf);
  return Object.fromEntries(
    Object.entries(before.assumptions ?? {}).filter(([id]) => !outdated.includes(familyOf(id))),
  );
}
