import { ASSUMPTION_RULES, isWithin, type Rule, ruleMessage } from "../../../model/assumption-rules.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";
import { conflictsIn, familyOf } from "../../../model/profile.ts";
import { readTyped } from "../../typed-numbers.ts";

export type Overrides = Record<string, number>;
/** By the assumption's id. */
export type Texts = Record<string, string>;

/** The overrides after what was typed. A blank removes one, and a mistake leaves it as it was in `last`. */
export function readOverrides(profile: LossProfile, last: Overrides, typed: Texts) {
  const [overrides, errors] = [{ ...last }, {} as Texts];
  for (const [id, text] of Object.entries(typed)) {
    const rule = ASSUMPTION_RULES.get(id) as Rule;
    const value = readTyped(text, rule.unit);
    if (value === null) delete overrides[id];
    else if (isWithin(value, rule)) overrides[id] = value;
    else errors[id] = ruleMessage(rule);
  }

  const conflicts = conflictsIn({ ...profile, assumptions: overrides });
  for (const [[, id = ""], message] of conflicts) errors[id] ??= message;
  // Values that contradict each other all go back, since there is no telling which is wrong.
  const disputed = conflicts.map(([[, id = ""]]) => familyOf(id));
  const isDisputed = ([id]: [string, number]) => disputed.includes(familyOf(id));
  const kept = [
    ...Object.entries(overrides).filter((each) => !isDisputed(each)),
    ...Object.entries(last).filter(isDisputed),
  ];
  return { overrides: Object.fromEntries(kept), errors };
}
