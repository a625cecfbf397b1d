import { ASSUMPTION_RULES, isWithin, type Rule, ruleMessage } from "../../../model/assumption-rules.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";
import { conflictsIn } from "../../../model/profile.ts";
import { readTyped } from "../../typed-numbers.ts";

export type Overrides = Record<string, number>;
/** By the assumption's id. */
export type Texts = Record<string, string>;

/** The overrides after what was typed. A blank removes one, and a mistake leaves it as it was at `first`. */
export function readOverrides(profile: LossProfile, first: Overrides, typed: Texts) {
  const [overrides, errors] = [{ ...first }, {} as Texts];
  for (const [id, text] of Object.entries(typed)) {
    const rule = ASSUMPTION_RULES.get(id) as Rule;
    const value = readTyped(text, rule.unit);
    if (value === null) delete overrides[id];
    else if (isWithin(value, rule)) overrides[id] = value;
    else errors[id] = ruleMessage(rule);
  }

  const conflicts = conflictsIn({ insurance: profile.insurance, assumptions: overrides });
  for (const [[, id = ""], message] of conflicts) errors[id] ??= message;
  if (conflicts.length === 0) return { overrides, errors };
  // The policy's terms contradict each other, so all of them go back.
  const isPolicy = ([id]: [string, number]) => id.startsWith("policy.");
  const kept = [
    ...Object.entries(overrides).filter((each) => !isPolicy(each)),
    ...Object.entries(first).filter(isPolicy),
  ];
  return { overrides: Object.fromEntries(kept), errors };
}
