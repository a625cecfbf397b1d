import type { Figure } from "../../content/loss/figure.ts";
import { CONSTANTS } from "../../content/loss/general.ts";
import { ASSUMPTION_RULES, type AssumptionId, type Rule } from "../../model/assumption-rules.ts";
import type { Assumption } from "../../model/estimate.ts";

export type Ledger = ReturnType<typeof openLedger>;

/** Every number that enters the model passes through here, so that none can be hidden or beyond overriding. */
export function openLedger(overrides: Record<string, number> = {}) {
  const entries: Assumption[] = [];

  function group(heading: string) {
    function take(id: AssumptionId, name: string, { value: given, basis, note, source }: Figure): number {
      const { unit, min, max } = ASSUMPTION_RULES.get(id) as Rule;
      // The model uses the very number that is shown, so typing it back in changes nothing.
      const shown = basis === "client" ? given : Number(given.toPrecision(3));
      const standard = Math.min(Math.max(unit === "dollars" || unit === "count" ? Math.round(shown) : shown, min), max);
      const value = overrides[id] ?? standard;
      const overridden = id in overrides;
      entries.push({
        id,
        group: heading,
        name,
        unit,
        value,
        standard,
        overridden,
        basis,
        note,
        source: source ?? null,
      });
      return value;
    }
    return { take, constant: (id: keyof typeof CONSTANTS) => take(id, CONSTANTS[id].name, CONSTANTS[id]) };
  }

  const standardOf = (id: AssumptionId) => entries.find((entry) => entry.id === id)?.standard as number;

  return { entries, group, standardOf };
}

export const fromClient = (value: number, note = ""): Figure => ({ value, basis: "client", note });
