import type { ClientChanges } from "../../../model/client.ts";
import { sizeOf } from "../../../model/client-size.ts";
import { POLICY_TERM_NAMES } from "../../../model/policy.ts";
import { conflictsIn, type ProfileDetails } from "../../../model/profile.ts";
import { keysOf } from "../../../model/profile-terms.ts";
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
  const hasChanged = (fact: (client: ClientChanges) => unknown) => fact(before) !== fact(after);
  const isNewPolicy = keysOf(POLICY_TERM_NAMES).some((term) => hasChanged(({ insurance }) => insurance?.[term]));
  // Revenue and staff are checked against each other, so a guess at one goes when either becomes known.
  const isNewSize = hasChanged(({ revenue }) => revenue) || hasChanged(({ employees }) => employees);
  const isOutdated = (id: string) =>
    (isNewSize && (id === "revenue" || id === "employees")) ||
    (id === "records" && hasChanged(({ records }) => records)) ||
    (isNewPolicy && id.startsWith("policy."));
  return Object.fromEntries(Object.entries(before.assumptions ?? {}).filter(([id]) => !isOutdated(id)));
}
